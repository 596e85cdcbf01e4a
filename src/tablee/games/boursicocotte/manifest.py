from tablee.games.boursicocotte.rules.box import FARMERS
from tablee.registry import Manifest
from tablee.text.language import _

MANIFEST = Manifest(
    title="Boursicocotte",
    player_counts=FARMERS,
    minutes=25,
    tagline=lambda: _("Bid, bluff and haggle at the farm market, to gather whole families of animals."),
    credit=lambda: _("A game by {authors}", authors="Rüdiger Koltze"),
    marks={"random": 270, "easy": 826, "medium": 1000, "strong": 1130, "expert": 1277},
    game="rules.game:GAME",
    bots="bots.levels:BOTS",
    wording="text.wording:WORDING",
    table="ui.table:BoursicocotteTable",
    appraiser="bots.appraiser:BoursicocotteAppraiser",
)
