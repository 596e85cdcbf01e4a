"""One palette, one type scale and one way of painting, for tables and dialogs alike."""
