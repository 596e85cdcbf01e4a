"""The sheets about people: who they are, how they have done, their games, and the deal of the day."""
