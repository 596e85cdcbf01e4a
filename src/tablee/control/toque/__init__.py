"""The players' own Et Toque! packs: where they are kept, and their CSV form."""
