from tablee.games.pic.rules.box import WAITERS
from tablee.registry import Manifest
from tablee.text.language import _

MANIFEST = Manifest(
    title="Pîc Assiettes",
    player_counts=WAITERS,
    minutes=10,
    tagline=lambda: _("Stack the dirty plates, and get your secret colour on top of the tallest piles."),
    credit=lambda: _("A game by {authors}", authors="Sylvain Beaujean"),
    game="rules.game:GAME",
    bots="bots.levels:BOTS",
    wording="text.wording:WORDING",
    table="ui.table:PicTable",
    appraiser="bots.appraiser:PicAppraiser",
)
