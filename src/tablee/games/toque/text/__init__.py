"""Et Toque! in words."""
