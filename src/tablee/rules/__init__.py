"""The rule engines, and the contract that they share."""
