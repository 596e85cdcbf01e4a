"""TOC in words."""
