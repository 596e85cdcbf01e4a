def table(*rows, **changes):
    """A 4×4 position. Each row is four piles, with a dot for an empty square."""
    board = [[pile.strip(".") for pile in row.split()] for row in (*rows, *[". . . ."] * (4 - len(rows)))]
    position = {"game": "pic", "board": board, "waiters": "RG", "hands": ["RRRwB", "GGYPx"], "market": "RGBYP"}
    return position | {"bag": "YYB", "turn": 0, "phase": "lay", "passed": None} | changes


OPENING = table(". RB . .", "G . . .")
JAMMED = table("R G B Y", "P R G B", "Y P R G", "B Y P RRG", hands=["RGBYP", "GGY"])
