"""A guided game: a position, what the rivals will play, and one instruction for each gesture."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import evolve, frozen
from PySide6.QtCore import QRectF

from tablee.rules.contract import Position
from tablee.text.language import _
from tablee.ui.stage.sprites import Action, Frame, Objection, Sprite, Target
from tablee.ui.table.advice import Advice, Pointer


@frozen
class Instruction:
    """With a target, drag the piece there; with a piece alone, press it; with neither, only read."""

    words: str
    piece: str = ""
    target: str = ""
    about: tuple[str, ...] = ()  # other sprites to ring
    equivalents: tuple[str, ...] = ()  # other targets that make the same move
    twins: tuple[str, ...] = ()  # other pieces that do


@frozen
class Lesson:
    position: Position
    rival_moves: Sequence[str]
    instructions: Sequence[Instruction]


def _place_to_drop(piece: Sprite, target_id: str) -> QRectF | None:
    targets = piece.pick() if piece.pick else ()
    target = next((each for each in targets if each.id == target_id), None)
    if target is None:
        return None
    return target.aim or target.landing_place()


class Tutor:
    """Lets only the instructed gesture through, so that the rivals' lines stay true."""

    def __init__(self, instructions: Sequence[Instruction]) -> None:
        self.instructions = instructions
        self.done = 0

    @property
    def instruction(self) -> Instruction | None:
        return self.instructions[self.done] if self.done < len(self.instructions) else None

    def guided(self, frame: Frame) -> tuple[Frame, Advice]:
        now = self.instruction
        assert now
        pointers = [Pointer(name) for name in now.about]
        if piece := next((sprite for sprite in frame.sprites if sprite.id == now.piece), None):
            pointers.insert(0, Pointer(piece.id, _place_to_drop(piece, now.target)))
        title = _("Step {step} of {steps}", step=self.done + 1, steps=len(self.instructions))
        choices = [] if now.piece else [("next", _("Next"), self._counted(lambda: None))]
        field = evolve(frame.field, commit=partial(self._typed, frame.field.commit)) if frame.field else None
        sprites = [self._restricted(sprite, now, frame) for sprite in frame.sprites]
        status = (
            _("Guided game: follow the step in the blue frame.")
            if now.piece
            else _("Read the step in the blue frame, then press Next.")
        )
        frame = evolve(frame, sprites=sprites, field=field, status=status, focus=now.piece or "advice:next")
        return frame, Advice(title, now.words, pointers, choices=choices)

    def _counted(self, action: Action) -> Action:
        def act() -> Objection | None:
            objection = action()
            if objection is None:
                self.done += 1
            return objection

        return act

    def _typed(self, commit: Callable[[str], Objection | None], text: str) -> Objection | None:
        return self._counted(partial(commit, text))() if text.strip() else self._not_now()

    def _not_now(self) -> Objection:
        return Objection(_("For now, follow the guide’s step."))

    def _restricted(self, sprite: Sprite, now: Instruction, frame: Frame) -> Sprite:
        if sprite.id in (now.piece, *now.twins) and sprite.pick and now.target:
            return evolve(sprite, pick=partial(self._targets, sprite.pick, now), click=None, inviting=True)
        is_suggestion = frame.field and sprite.id.startswith(frame.field.id) and sprite.inviting
        if sprite.click and (sprite.id == now.piece or is_suggestion):
            return evolve(sprite, pick=None, click=self._counted(sprite.click))
        if not sprite.is_live:
            return sprite
        pick = self._nowhere if sprite.pick else None
        return evolve(sprite, pick=pick, hold=None, click=self._not_now, inviting=False)

    def _nowhere(self) -> list[Target]:
        return [Target("nowhere", QRectF(), refusal=self._not_now())]

    def _targets(self, pick: Callable[[], Sequence[Target]], now: Instruction) -> list[Target]:
        return [self._restricted_target(target, now) for target in pick()]

    def _restricted_target(self, target: Target, now: Instruction) -> Target:
        if target.id not in (now.target, *now.equivalents):
            return evolve(target, refusal=target.refusal or self._not_now(), default=False)
        shown = evolve(target, preview=tuple, becomes="") if target.refusal else target
        is_default = target.id == now.target
        return evolve(shown, drop=partial(self._arrive, target), refusal=None, default=is_default)

    def _arrive(self, target: Target) -> Objection | None:
        """An instruction may ask for a drop that is refused, to show how the table explains itself."""
        self.done += 1
        return target.refusal or target.drop()
