"""The players' own Et Toque! packs: where they are kept, and lists of their words."""
