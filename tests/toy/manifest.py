from pathlib import Path

from tablee.registry import Manifest

MANIFEST = Manifest(
    title="High Card",
    player_counts=(2,),
    minutes=1,
    tagline=lambda: "Lay a card, and hope that it is the higher.",
    credit=lambda: "A toy",
    resources=Path(__file__).parent,
    marks={"random": 600, "easy": 800, "medium": 1000, "strong": 1100, "expert": 1300},
    game="rules.game:GAME",
    bots="bots:BOTS",
    wording="text:WORDING",
    table="ui:HighCardTable",
)
