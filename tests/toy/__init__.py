"""High Card: a toy fifth game, which shows that a game is one folder and a line in the registry."""
