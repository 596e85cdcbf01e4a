"""A browser's own settings, and its guest's face."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from attrs import evolve
from PySide6.QtCore import QSizeF

from tablee.client.visit import Visit
from tablee.match.setup import REGULARS
from tablee.protocol.evening import FaceChosen
from tablee.text.language import LANGUAGE_NAMES, _
from tablee.text.wording import forced_move_names, memory_aid_names, speed_names
from tablee.ui.stage.looks import Player, Portrait
from tablee.web.deeds import Preferences
from tablee.web.pictures import picture_of
from tablee.web.sheet import Block, Choice, Choices, Sheet, Words

FACE = QSizeF(44, 44)
FACE_DENSITY = 3


def settings_sheet(preferences: Preferences, adopt: Callable[[Preferences], None], visit: Visit, done: Choice) -> Sheet:
    def chooser(key: str, caption: str, names: Mapping[Any, str]) -> Choices:
        choices = [
            Choice(
                f"{key}:{value}".lower(),
                words,
                partial(adopt, evolve(preferences, **{key: value})),
                chosen=value == getattr(preferences, key),
            )
            for value, words in names.items()
        ]
        return Choices(choices, caption)

    blocks: list[Block] = [
        chooser("language", _("Language"), LANGUAGE_NAMES),
        chooser("muted", _("Sound"), {False: _("On"), True: _("Off")}),
        chooser("speed", _("Speed"), speed_names()),
        chooser("larger", _("Text"), {False: _("Normal"), True: _("Larger")}),
        chooser("forced_moves", _("Forced moves"), forced_move_names()),
        chooser("memory_aids", _("Memory aids"), memory_aid_names()),
        Choices(_faces(visit), _("Your face")),
    ]
    if visit.client and visit.client.seats:
        blocks.append(Words.plain(_("A new face takes its seat at the next game."), "help"))
    return Sheet("settings", _("Settings"), blocks, [done])


def _faces(visit: Visit) -> list[Choice]:
    me = visit.member(visit.number)
    taken = {member.face for member in visit.company.members if member is not me}
    choices = []
    for face in (face for face in REGULARS if face not in taken):
        is_mine = me is not None and me.face == face
        look = Portrait(Player(face, face, colour="red" if is_mine else "", level="", due=is_mine))
        choose = partial(visit.send, FaceChosen(face=face))
        picture = picture_of(look, FACE, 1, FACE_DENSITY)
        choices.append(Choice(f"face:{face}", face, choose, chosen=is_mine, picture=picture))
    return choices
