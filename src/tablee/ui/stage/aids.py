from attrs import frozen


@frozen
class Aids:
    """What the person at a screen has asked every table to do for them."""

    forced_moves: bool = False  # play by themselves
    memory: bool = False  # shows what their seat has seen
