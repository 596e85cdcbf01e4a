from attrs import frozen

from tablee.games.toque.rules.lexicon import Lexicon
from tablee.rules.contract import Refusal


@frozen
class WrongPhase(Refusal):
    phase: str


@frozen
class AlreadyDone(Refusal):
    """Each cook serves, votes and clears once a round."""

    phase: str


@frozen
class UnknownTile(Refusal):
    tile: str


@frozen
class NotYourTile(Refusal):
    """A menu uses the cook's own tiles."""

    tile: str
    owner: int | None
    lexicon: Lexicon


@frozen
class TileUsedTwice(Refusal):
    tile: str
    lexicon: Lexicon


@frozen
class TooFewTiles(Refusal):
    used: int
    needed: int


@frozen
class EmptyDish(Refusal):
    pass


@frozen
class NotALinkWord(Refusal):
    """The marker may never write a noun or an adjective."""

    word: str
    lang: str


@frozen
class ForbiddenSign(Refusal):
    sign: str


@frozen
class WrongTokenCount(Refusal):
    """One token goes on each slate."""

    placed: int
    slates: int


@frozen
class NoSuchToken(Refusal):
    token: int
    highest: int


@frozen
class TokenUsedTwice(Refusal):
    token: int
    is_own: bool = False


@frozen
class WrongOwnToken(Refusal):
    """A cook's own slate takes the number of their own theme."""

    token: int
    own: int


@frozen
class PacksTooSmall(Refusal):
    """How many more are needed."""

    tiles: int
    themes: int
