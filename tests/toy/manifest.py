from pathlib import Path

from tablee.registry import Manifest

MANIFEST = Manifest(
    title="High Card",
    player_counts=(2,),
    minutes=1,
    tagline=lambda: "Lay a card, and hope that it is the higher.",
    credit=lambda: "A toy",
    resources=Path(__file__).parent,
    game="rules.game:GAME",
    bots="bots:BOTS",
    wording="text:WORDING",
    table="ui:HighCardTable",
)
