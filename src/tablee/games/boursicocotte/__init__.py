"""Boursicocotte, by Rüdiger Koltze."""
