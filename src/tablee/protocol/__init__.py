"""The messages between a host and its clients. Every one is frozen, and a move is text in the referee's notation."""
