"""Looking back on a finished game."""
