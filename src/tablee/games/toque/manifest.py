from tablee.games.toque.rules.box import COOKS
from tablee.registry import Manifest
from tablee.text.language import _, listed

MANIFEST = Manifest(
    title="Et Toque!",
    player_counts=COOKS,
    minutes=20,
    tagline=lambda: _("Cook up a menu for a secret theme, then guess what the others cooked for."),
    credit=lambda: _("A game by {authors}", authors=listed(["Emmanuelle Piard", "Barbara Turquier"])),
    marks={"random": 446, "easy": 563, "medium": 1000, "strong": 1038, "expert": 1078},
    game="rules.game:GAME",
    bots="bots.levels:BOTS",
    wording="text.wording:WORDING",
    table="ui.table:ToqueTable",
    review_sheet="ui.review_sheet:ToqueReviewSheet",
    workshop="ui.workshop:PackWorkshop",
    album="ui.cookbook:Cookbook",
    album_title=lambda: _("Cookbook"),
    list_checker="packs.checking:check_lists",
)
