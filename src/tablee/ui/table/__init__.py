"""What a game's table is made of, and what runs it."""
