"""The Boursicocotte table."""
