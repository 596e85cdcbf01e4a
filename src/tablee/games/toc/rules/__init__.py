"""The rules of TOC."""
