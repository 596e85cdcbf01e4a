"""What a page shows as plain HTML: its bar's buttons, and the sheet that lies over the table."""

from collections.abc import Callable, Iterator, Sequence

from attrs import frozen

from tablee.web.courier import Courier
from tablee.web.pictures import Picture
from tablee.web.telling import Json, given


@frozen
class Choice:
    id: str
    words: str
    action: Callable[[], object]
    primary: bool = False
    spare: bool = False  # a narrow bar leaves it to the menu
    chosen: bool | None = None  # for one of several
    picture: Picture | None = None

    def told(self, courier: Courier) -> Json:
        picture = self.picture and courier.deliver(self.picture)
        state = {} if self.chosen is None else {"chosen": self.chosen}
        details = given(primary=self.primary, spare=self.spare, picture=picture)
        return {"id": self.id, "words": self.words, **details, **state}


@frozen
class Heading:
    text: str


@frozen
class Words:
    runs: Sequence[str]  # every second one is strong
    style: str = ""  # classes of the page's style sheet

    @classmethod
    def plain(cls, text: str, style: str = "") -> "Words":
        return cls([text], style)


@frozen
class Figure:
    picture: Picture
    caption: str


@frozen
class Choices:
    choices: Sequence[Choice]
    caption: str = ""


Block = Heading | Words | Figure | Choices


@frozen
class Sheet:
    name: str
    title: str
    blocks: Sequence[Block]
    buttons: Sequence[Choice]  # the first is what closing it does
    is_long: bool = False

    def choices(self) -> Iterator[Choice]:
        yield from self.buttons
        yield from (choice for block in self.blocks if isinstance(block, Choices) for choice in block.choices)

    def told(self, courier: Courier) -> Json:
        return {
            "name": self.name,
            "title": self.title,
            "blocks": [_told(block, courier) for block in self.blocks],
            "buttons": [button.told(courier) for button in self.buttons],
            "isLong": self.is_long,
        }


def _told(block: Block, courier: Courier) -> Json:
    match block:
        case Heading(text):
            return {"kind": "heading", "text": text}
        case Words(runs, style):
            return {"kind": "words", "runs": runs, "style": style}
        case Figure(picture, caption):
            return {"kind": "figure", "picture": courier.deliver(picture), "caption": caption}
        case Choices(choices, caption):
            return {"kind": "choices", "caption": caption, "choices": [each.told(courier) for each in choices]}
