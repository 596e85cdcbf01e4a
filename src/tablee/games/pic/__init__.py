"""Pîc Assiettes, by Sylvain Beaujean."""
