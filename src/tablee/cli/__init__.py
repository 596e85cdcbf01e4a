"""The commands, each in a short file."""
