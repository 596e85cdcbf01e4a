"""Boursicocotte in words."""
