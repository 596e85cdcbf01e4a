"""The whole table in words."""

from tablee.games.toque.rules.view import Phase, ToqueView
from tablee.games.toque.text.wording import menu_text, numbered_theme, theme_flavour, theme_title, tile_text
from tablee.text.direction import isolated
from tablee.text.language import _
from tablee.text.wording import Names


def rack_text(view: ToqueView, cook: int) -> str:
    return ", ".join(isolated(tile_text(tile, view.lexicon)) for tile in view.unused(cook))


def slate_text(view: ToqueView, cook: int, names: Names) -> str:
    menu = view.menus[cook]
    return _("{name}: {menu}", name=names[cook], menu=menu_text(menu, view.lexicon)) if menu else names[cook]


def secret_text(view: ToqueView, cook: int) -> str:
    if (theme := view.themes[cook]) is None:
        return ""
    return _(
        "Your secret theme: “{title}”. {flavour}",
        title=theme_title(theme, view.lexicon),
        flavour=theme_flavour(theme, view.lexicon),
    )


def table_text(view: ToqueView, names: Names) -> list[str]:
    totals = ", ".join(f"{name} {total}" for name, total in zip(names, view.totals, strict=True))
    lines = [
        _("Round {round} of {rounds}", round=view.round, rounds=view.rounds),
        _("Points: {totals}.", totals=totals),
    ]
    if isinstance(view.viewer, int):
        lines.append(secret_text(view, view.viewer))
        if view.phase is not Phase.VOTE and view.unused(view.viewer):
            lines.append(_("On your rack: {tiles}.", tiles=rack_text(view, view.viewer)))
    for number, theme in enumerate(view.column, 1):
        lines.append(numbered_theme(number, theme, view.lexicon))
    return lines + [slate_text(view, cook, names) for cook in range(view.players) if view.menus[cook]]
