"""TOC, in the home-made Nantes version."""
