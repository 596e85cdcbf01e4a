"""The home screen: the game boxes, and the games left unfinished."""
