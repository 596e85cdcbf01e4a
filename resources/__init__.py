"""Word lists, art, translations and rules pages."""
