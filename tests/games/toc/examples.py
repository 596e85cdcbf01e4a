FULL = ["g1", "g2", "g3", "g4"]


def under(rules, cards, *pawns, **changes):
    """The rules are written as on a command line."""
    pairs = (each.split("=") for each in rules.split())
    return board(
        cards, *pawns, rules={key: int(value) if value.isdigit() else value for key, value in pairs}, **changes
    )


def board(cards, *pawns, last=None, entered=False, players=4, **changes):
    """Seat 0 is to play these cards. Each other seat holds a card, so that the hand goes on."""
    return {
        "game": "toc",
        "pawns": [*map(list, pawns), *[[]] * (players - len(pawns))],
        "hands": [cards.split(), *[[card] for card in "9865Q"[: players - 1]]],
        "turn": 0,
        "last": {"rank": last, "entered": entered} if last else None,
    } | changes
