"""The rules of Boursicocotte."""
