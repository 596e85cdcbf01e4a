"""What carries messages between processes. It knows the messages, and no game."""
