from tablee.games.pic.rules.box import WAITERS
from tablee.registry import Manifest
from tablee.text.language import _

MANIFEST = Manifest(
    title="Pîc Assiettes",
    player_counts=WAITERS,
    minutes=10,
    tagline=lambda: _("Stack the dirty plates, and get your secret colour on top of the tallest piles."),
    credit=lambda: _("A game by {authors}", authors="Sylvain Beaujean"),
    marks={"random": 880, "easy": 923, "medium": 1000, "strong": 1190, "expert": 1403},
    game="rules.game:GAME",
    bots="bots.levels:BOTS",
    wording="text.wording:WORDING",
    table="ui.table:PicTable",
    appraiser="bots.appraiser:PicAppraiser",
)
