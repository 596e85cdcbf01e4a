"""Refusals, events and options put into words, in French and English."""
