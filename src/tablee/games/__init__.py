"""A folder for each game. Nothing outside one imports it, except through `tablee.registry`."""
