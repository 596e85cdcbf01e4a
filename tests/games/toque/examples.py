from tablee.games.toque.packs.importing import import_listing
from tablee.games.toque.packs.parsing import listing_of
from tablee.games.toque.rules.menu import parse_menu

WORKED_MENUS = [
    "[pancake] au [porc] aux [pepite]s de [roquefort]; [galette] de [guimauve] à la [creme] et à l'[huile-d-argan]",
    "[emulsion] de [raisin-sec]s; [hamburger] de [tomate] aux [cheveux-d-ange]",
    "[bouchee]s d'[orange]; [nem]s [violet]; [mousse] d'[agrume]s au [sucre-glace]",
    "[tete] de [grenouille] [au-four] à l'[ail]",
]
WORKED_ROUND = {
    "game": "toque",
    "phase": "vote",
    "turn": 0,
    "round": 1,
    "rounds": 4,
    "totals": [0, 0, 0, 0],
    "racks": [list(parse_menu(menu).tiles) for menu in WORKED_MENUS],
    "themes": ["gras", "sans-dent", "anniversaire", "sorcieres"],
    "column": ["anniversaire", "gras", "sans-dent", "sorcieres"],
    "menus": WORKED_MENUS,
}
THREE_MENUS = [
    "[soupe] de [citrouille] à l'[aneth] et aux [crouton]s",
    "[tete] de [grenouille] [au-four] à l'[ail]",
    "[pizza] aux [palourde]s et son [coulis] de [framboise]",
]
VOTING = {
    "game": "toque",
    "phase": "vote",
    "turn": 0,
    "round": 1,
    "rounds": 4,
    "totals": [0, 0, 0],
    "racks": [
        ["soupe", "citrouille", "aneth", "crouton", "nem", "violet"],
        ["tete", "grenouille", "au-four", "ail"],
        ["pizza", "palourde", "coulis", "framboise"],
    ],
    "themes": ["sans-dent", "sorcieres", "anniversaire"],
    "column": ["anniversaire", "gras", "sans-dent", "sorcieres"],
    "menus": THREE_MENUS,
}
COOKING = VOTING | {"phase": "cook", "column": [], "menus": [None] * 3}
SERVES = [f"{seat} serve {menu}" for seat, menu in enumerate(THREE_MENUS)]
RIGHT_VOTES = [f"{seat} vote 3 4 1" for seat in range(3)]


def import_list(custom, source, themes=False):
    return import_listing(custom, listing_of(source, themes=themes))
