FULL = ["g1", "g2", "g3", "g4"]


def board(cards, *pawns, last=None, entered=False, players=4, **changes):
    """Seat 0 is to play these cards. Each other seat holds a card, so that the hand goes on."""
    return {
        "game": "toc",
        "pawns": [*map(list, pawns), *[[]] * (players - len(pawns))],
        "hands": [cards.split(), *[[card] for card in "9865Q"[: players - 1]]],
        "turn": 0,
        "last": {"rank": last, "entered": entered} if last else None,
    } | changes
