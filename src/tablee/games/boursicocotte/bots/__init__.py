"""Farmers who bid, bluff and haggle."""
