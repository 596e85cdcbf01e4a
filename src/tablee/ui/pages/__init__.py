"""What fills the window: the home screen, or a table with its bar and log."""
