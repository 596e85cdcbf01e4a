"""Tablée: French table games, played by drag and drop."""
