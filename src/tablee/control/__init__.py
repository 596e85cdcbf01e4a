"""A match: seats, turns, drafts, the record, and the process in which bots think."""
