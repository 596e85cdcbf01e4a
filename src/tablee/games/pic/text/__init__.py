"""Pîc Assiettes in words."""
