"""Opponents. A bot is given a view and a source of luck, and nothing else."""
