"""Sockets and their limits. It knows the messages, and no game."""
