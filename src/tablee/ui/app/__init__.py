"""The window, its start-up, and what carries out the commands of its pages."""
