"""The Pîc Assiettes table."""
