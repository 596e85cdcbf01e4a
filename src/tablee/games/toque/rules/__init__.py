"""The rules of Et Toque!"""
