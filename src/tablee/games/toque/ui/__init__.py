"""The Et Toque! table."""
