"""What the box allows."""

COOKS = (3, 4, 5, 6)
