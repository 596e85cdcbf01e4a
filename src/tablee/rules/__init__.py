"""The contract that every game's rules keep, and what they all use."""
