"""Tablée: French table games, played by drag and drop.

`tablee.api` is the public Python API. Every other module is internal, and may change in any release.
"""

__version__ = "0.1.0"
