"""Chefs who cook for their theme, and guess the others'."""
