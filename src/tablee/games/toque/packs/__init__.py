"""The players' own Et Toque! packs: where they are stored, and lists of their words."""
