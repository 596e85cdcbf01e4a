"""The rules of Pîc Assiettes."""
