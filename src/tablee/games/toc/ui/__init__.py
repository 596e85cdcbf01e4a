"""The TOC table."""
