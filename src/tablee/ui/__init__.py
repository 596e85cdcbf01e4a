"""The window and its tables."""
