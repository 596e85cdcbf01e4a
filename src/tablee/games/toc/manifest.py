from tablee.games.toc.rules.box import PLAYERS
from tablee.registry import Manifest
from tablee.text.language import _

MANIFEST = Manifest(
    title="TOC",
    player_counts=PLAYERS,
    minutes=25,
    tagline=lambda: _("Race your pawns home alone or in pairs, card by card, and eat whoever is in the way."),
    credit=lambda: _("A traditional game, as it is played in Nantes"),
    marks={"random": 398, "easy": 794, "medium": 1000, "strong": 1109, "expert": 1227},
    game="rules.game:GAME",
    bots="bots.levels:BOTS",
    wording="text.wording:WORDING",
    table="ui.table:TocTable",
    appraiser="bots.appraiser:TocAppraiser",
)
