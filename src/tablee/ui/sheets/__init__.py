"""Dialogs, laid over the window as sheets of paper."""
