"""The review of a board game, laid over its table: in a window and in a browser alike."""
