"""One match: who sits where, turns, undo, the bots and their hints. Only here is there a real state in a live game."""
