"""A hint leaves the cooking to the cook, and gives away one slate at a time."""

from tablee.games.toque.bots.reasons import promising_tiles, reason_for
from tablee.games.toque.bots.taste import chef_at
from tablee.games.toque.rules.menu import MIN_TILES, Menu
from tablee.games.toque.rules.moves import Clear, Serve, Vote
from tablee.games.toque.rules.view import ToqueView
from tablee.games.toque.text.remarks import remark_text
from tablee.games.toque.text.wording import theme_title, tile_text
from tablee.games.toque.ui.dining import DiningRoom
from tablee.rules.contract import Move
from tablee.text.language import _, listed, ngettext, whose
from tablee.ui.table.advice import Advice, Pointer
from tablee.ui.table.table import Table


def advice_on(table: Table[ToqueView], view: ToqueView, move: Move) -> Advice:
    if isinstance(move, Vote):
        return _on_voting(table, view, move)
    if isinstance(move, Clear):
        return _on_clearing(view, move)
    theme = view.themes[view.seat] or ""
    tiles = promising_tiles(chef_at(view, view.seat), view.racks[view.seat], theme)
    words = ngettext(
        "Your best tile for “{theme}”: {tiles}.",
        "Your best tiles for “{theme}”: {tiles}.",
        len(tiles),
        theme=theme_title(theme, view.lexicon),
        tiles=listed(tile_text(tile, view.lexicon) for tile in tiles),
    )
    draft = table.client.draft
    laid = draft.menu.tiles if isinstance(draft, Serve) else ()
    if len({*tiles, *laid}) < MIN_TILES:
        words += " " + _("Make up the {needed} with tiles that will mislead nobody.", needed=MIN_TILES)
    return Advice(_("Promising tiles"), words, [Pointer(f"tile:{tile}") for tile in tiles])


def _on_voting(table: Table[ToqueView], view: ToqueView, vote: Vote) -> Advice:
    draft = table.client.draft
    room = DiningRoom(table, view)
    placed = draft.tokens if isinstance(draft, Vote) else (None,) * view.players
    guesses = {}
    reasons = {}
    for cook in room.order:
        number = vote.tokens[cook]
        if cook != view.seat and number and number != placed[cook]:
            menu = view.menus[cook] or Menu()
            guesses[cook] = number
            reasons[cook] = reason_for(chef_at(view, view.seat), menu, view.column[number - 1])
    if not guesses:
        return Advice(_("Vote"), _("The expert would put every token where you have."), [Pointer("vote")])
    # Slates with a clue come first, since the rest go by elimination.
    with_a_clue = [cook for cook, reason in reasons.items() if reason.tiles]
    cook = (with_a_clue or list(guesses))[0]
    number = guesses[cook]
    title = _("Theme {number} for {whose} slate", number=number, whose=whose(table.names[cook]))
    words = remark_text(reasons[cook], view.menus[cook] or Menu(), view.lexicon)
    return Advice(title, words, [Pointer(f"token:{number}"), Pointer(f"slate:{cook}")])


def _on_clearing(view: ToqueView, clear: Clear) -> Advice:
    if clear.keep:
        words = _("These tiles can make a dish, and hint at themes more clearly than an average draw.")
        return Advice(_("Keep these"), words, [Pointer(f"keep:{view.seat}")])
    words = _("A fresh draw is likely to cook better than what is left.")
    return Advice(_("Draw 12 new tiles"), words, [Pointer(f"redraw:{view.seat}")])
