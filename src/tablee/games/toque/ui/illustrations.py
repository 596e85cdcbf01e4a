"""The pictures in the rules of Et Toque!, in the words of the built-in pack."""

from PySide6.QtCore import QPointF, QRectF

from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import Menu, parse_menu
from tablee.games.toque.text.wording import theme_title, tile_text
from tablee.games.toque.ui.cards import picture_of
from tablee.games.toque.ui.flow import flow_rack
from tablee.games.toque.ui.looks import MagnetLook, Point, ServedMenu, Token
from tablee.text.language import current_language
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Artwork, Paper, Patch, Slate
from tablee.ui.stage.marks import Tick
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, LARGE, SMALL, Face
from tablee.ui.style.painting import LEFT, around, inset, row
from tablee.ui.table.illustration import Illustration, Piece, at
from tablee.ui.table.illustration_marks import arrow, someone

THEME = "sorcieres"
OTHER_THEMES = ("anniversaire", "gras")
RACK = "soupe pizza tarte mousse tete grenouille citrouille ail framboise porc violet au-four"
# Link words belong to a language, as the tiles' words do.
DISHES = {
    "fr": ("[soupe] de [citrouille]", "[tete] de [grenouille] à l'[ail]"),
    "en": ("[citrouille] [soupe]", "[tete] of [grenouille] with [ail]"),
}


def _lexicon() -> Lexicon:
    return Lexicon(current_language())


def _slate(place: QRectF, largest: int, dishes: int = 2) -> list[Piece]:
    menu = parse_menu(";".join(DISHES[current_language()][-dishes:]))
    assert isinstance(menu, Menu)
    return [(Slate(8), place), (ServedMenu(menu, _lexicon(), largest), inset(place, 12))]


def _numbered_theme(number: int, theme: str, card: QRectF) -> list[Piece]:
    """The table's own card is too tall for three to fit."""
    paper = palette.lighter(palette.GLOW, 0.4) if theme == THEME else palette.CREAM
    return [
        (Patch(paper, radius=8), card),
        (Label(str(number), LARGE, palette.RED, Face.ROUND), at(card.left() + 18, card.center().y(), 24)),
        (Label(theme_title(theme, _lexicon()), BODY, palette.INK, Face.SERIF, LEFT), card.adjusted(36, 0, -8, 0)),
    ]


def _deal() -> list[Piece]:
    lexicon = _lexicon()
    tiles = RACK.split()
    rack = at(170, 148, 324, 126)
    words = [tile_text(tile, lexicon) for tile in tiles]
    size, places = flow_rack(words, inset(rack, 6), BODY, most_in_line=4)
    magnets = (MagnetLook(lexicon.tiles[tile].role, word, size) for tile, word in zip(tiles, words, strict=True))
    return [
        (Paper(), at(170, 42, 300, 64)),
        (Artwork(picture_of(THEME)), at(56, 40, 46)),
        (Label(theme_title(THEME, lexicon), LARGE, palette.INK, Face.SERIF), at(194, 40, 226, 48)),
        (Patch(), rack),
        *zip(magnets, places, strict=True),
    ]


def _menu() -> list[Piece]:
    return [*_slate(at(170, 110, 324, 196), LARGE), (Tick(), at(306, 36, 36))]


def _vote() -> list[Piece]:
    pieces: list[Piece] = []
    for number, theme in enumerate((OTHER_THEMES[0], THEME, OTHER_THEMES[1]), 1):
        pieces += _numbered_theme(number, theme, at(140, 38 * number - 12, 256, 32))
    return [
        *pieces,
        *_slate(at(156, 170, 288, 80), BODY, dishes=1),
        arrow((276, 64), (306, 116), bend=12),
        (Token("red", 2), at(300, 144, 42)),
    ]


def _score() -> list[Piece]:
    pieces: list[Piece] = [
        *_slate(at(206, 58, 252, 92), SMALL),
        (someone("blue"), at(42, 42, 54)),
        *((Point(), place) for place in row(QPointF(42, 90), 2, 30, 30, 2)),
        (Token("blue", 2), at(314, 28, 38)),
    ]
    votes = {"red": 2, "green": 3, "yellow": 2}
    for (colour, number), place in zip(votes.items(), row(QPointF(170, 164), 3, 102, 92, 6), strict=True):
        centre = place.center()
        right = number == 2
        pieces += [
            (Patch(), place),
            (someone(colour), around(centre + QPointF(-21, 0), 50)),
            (Token(colour, number), around(centre + QPointF(27, -20), 38)),
            (Point() if right else Tick(allowed=False), around(centre + QPointF(27, 23), 30)),
        ]
    return pieces


ILLUSTRATIONS: dict[str, Illustration] = {"deal": _deal, "menu": _menu, "vote": _vote, "score": _score}
