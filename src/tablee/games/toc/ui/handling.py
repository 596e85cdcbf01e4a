"""What the player due can do with the mouse."""

from collections.abc import Sequence
from functools import cached_property, partial

from attrs import evolve

from tablee.games.toc.rules.box import JOKER
from tablee.games.toc.rules.hops import steps_left
from tablee.games.toc.rules.moves import CardMove, Fold, Force, Play
from tablee.games.toc.text.advice import move_text
from tablee.games.toc.text.cards import card_index, card_name, card_power
from tablee.games.toc.ui.drawing import TocDrawing
from tablee.games.toc.ui.intent import Intent
from tablee.games.toc.ui.looks import Halo
from tablee.games.toc.ui.routes import Routes
from tablee.games.toc.ui.targets import Targets
from tablee.rules.contract import Move
from tablee.text.language import _, ngettext
from tablee.ui.stage.looks import Button, Glow, Patch, button
from tablee.ui.stage.sprites import CONTROL, Frame, Sprite, numbered
from tablee.ui.style import palette
from tablee.ui.style.painting import inset

RAISED = {False: 16, True: 4}  # how far a card in question rises, on a wide table and on an upright one


class Handling:
    def __init__(self, drawing: TocDrawing, intent: Intent) -> None:
        self._drawing = drawing
        self._table = drawing.table
        self._view = drawing.view
        self._client = drawing.table.client
        self._me = drawing.me
        self._partner = self._view.terms.partner(self._me)
        draft = self._client.draft
        self._draft = draft if isinstance(draft, Play) else None
        self._routes = Routes(self._client, self._view, self._me, self._draft)
        self._targets = Targets(drawing, self._routes, self._draft, intent)
        self._intent = intent
        self._cards = dict(numbered(self._view.hands[self._me]))
        self._ranks = self._routes.ranks(self._draft.card) if self._draft and not self._draft.hops else []
        self._ranks_cover_hand = self._table.is_upright and len(self._ranks) > 1

    def frame(self) -> Frame:
        if plays := self._intent.plays_in_question(self._view):
            return self._which_card(plays)
        self._intent.has_carried_a_pawn = False
        drawing = self._drawing
        sprites = [*drawing.furniture(), *self._hand(), *self._pawns(), *self._desk()]
        spoken = []
        if self._draft:
            spoken = [sprite.spoken() for sprite in sprites if sprite.id == "chalked"]
        else:
            sprites += drawing.last_card()
        ringed = [sprite.id.replace("halo", "pawn") for sprite in sprites if sprite.id.startswith("halo:")]
        status = self._table.prompt(self._me, self._instruction())
        return Frame(sprites, status, spoken=spoken, focus=ringed[0] if ringed else "fold")

    def _which_card(self, plays: list[Play]) -> Frame:
        """The pawn waits where it was dropped."""
        drawing = self._drawing
        leg = self._view.legs_of(plays[0])[-1]
        by_card = {f"card:{play.card}0": play for play in plays}
        question = _("Which card takes the pawn there?")
        sprites = [
            *drawing.furniture(),
            *drawing.pawns(leg.pawns),
            *drawing.chalked(question, drawing.layout.chalk_place(rank_count=1)),
            button("back", drawing.layout.back, _("Take back"), self._intent.drop_question),
        ]
        for sprite in drawing.hand():
            if play := by_card.get(sprite.id):
                raised = sprite.rect.translated(0, -RAISED[self._table.is_upright])
                sprites.append(evolve(sprite, rect=raised, click=partial(self._targets.go_on_with, play)))
                sprites.append(Sprite(f"spent:{sprite.id}", raised, Glow()))
            elif card := self._cards.get(sprite.id.removeprefix("card:")):
                sprites.append(evolve(sprite, look=drawing.card_look(card, dimmed=True)))
        return Frame(sprites, self._table.prompt(self._me, question), focus=next(iter(by_card)))

    def _instruction(self) -> str:
        if self._view.swapping:
            return _("Drag one card to your partner, {name}.", name=self._table.names[self._partner])
        if self._view.is_forced:
            return _("That 10 makes you discard: drag one card to the discard.")
        if self._draft and not self._draft.rank and len(self._routes.ranks(self._draft.card)) > 1:
            return _("Choose what the card counts as, or drag a ringed pawn to see where it can go.")
        if self._draft and not self._can_move_a_pawn():
            return _("No pawn can go 10, but the card can make the next player discard.")
        if self._draft:
            return _("Now drag a ringed pawn: the squares that it can reach light up.")
        if self._routes.playable_cards:
            return _("Your turn: drag a card to the centre or onto a pawn, or just drag a pawn.")
        if self._client.allows(Fold()) and self._view.terms.always_folds:
            return _("No card can be played: fold.")
        if self._client.allows(Fold()):
            return _("You have no pawn out and cannot enter one: fold.")
        return _("No card can be played: drag one to the discard.")

    def _can_move_a_pawn(self) -> bool:
        routes = self._routes
        return any(routes.can_move(pawn) for pawn in routes.pawns_for(routes.uses()))

    def _hand(self) -> list[Sprite]:
        sprites = []
        for sprite in self._drawing.hand():
            if sprite.id == "received" and self._ranks_cover_hand:  # it would stick out above them
                continue
            if card := self._cards.get(sprite.id.removeprefix("card:")):
                if self._draft and sprite.id == f"card:{self._draft.card}0":
                    sprite = self._drawing.centre_card(sprite.id, card)
                elif not self._view.swapping and card not in self._routes.playable_cards:
                    sprite = evolve(
                        sprite,
                        look=self._drawing.card_look(card, dimmed=True),
                        name=f"{sprite.name}\n" + _("It cannot be played now."),
                    )
                sprite = evolve(sprite, pick=partial(self._targets.for_card, card))
                if self._draft is None and (move := self._only_use_of(card)):
                    tip = _("With one click: {move}.", move=move_text(self._view, move, self._table.names))
                    sprite = evolve(sprite, click=partial(self._table.play, move), tip=tip)
            sprites.append(sprite)
        return sprites

    @cached_property
    def _moves(self) -> Sequence[Move]:
        return self._client.moves()

    def _only_use_of(self, card: str) -> Move | None:
        uses = [move for move in self._moves if isinstance(move, CardMove) and move.card == card]
        return uses[0] if len(uses) == 1 else None

    def _pawns(self) -> list[Sprite]:
        routes = self._routes
        candidates = routes.pawns_for(routes.uses())
        sprites = []
        for pawn, sprite in enumerate(self._drawing.pawns(routes.pawns)):
            movable = pawn in candidates and routes.can_move(pawn)
            sprites.append(evolve(sprite, pick=partial(self._targets.for_pawn, pawn), inviting=movable))
            if movable and self._draft:
                sprites.append(
                    Sprite(f"halo:{pawn}", inset(sprite.rect, -min(7, sprite.rect.width() / 4)), Halo(), sprite.z - 0.5)
                )
        return sprites

    def _desk(self) -> list[Sprite]:
        drawing = self._drawing
        draft = self._draft
        if draft is None:
            if not self._client.allows(Fold()):
                return drawing.recap()
            place = drawing.layout.fold
            return [button("fold", place, _("Fold"), partial(self._table.play, Fold()), primary=True)]
        back = button("back", drawing.layout.back, _("Take back"), self._client.drop_draft)
        ranks = self._ranks
        rank = draft.rank or (ranks[0] if len(ranks) == 1 else None)
        sprites = [*self._about_the_card(draft, rank), back]
        if len(ranks) < 2:
            return sprites
        if self._ranks_cover_hand:
            cover = Patch(palette.DARK_WALNUT, palette.BRASS)
            sprites.append(Sprite("ranks", drawing.layout.tray, cover, CONTROL - 1, click=lambda: None, inviting=False))
        return [*sprites, *self._rank_buttons(draft, ranks)]

    def _about_the_card(self, draft: Play, rank: str | None) -> list[Sprite]:
        layout = self._drawing.layout
        if rank == "10" and (victim := self._routes.victim_of(draft.card)) is not None:
            force = Force(draft.card)
            words = _("Make {name} discard", name=self._table.names[victim])
            return [button("force", layout.force_place(len(self._ranks)), words, partial(self._table.play, force))]
        if rank == "7":
            words = ngettext("{count} step left", "{count} steps left", steps_left(self._view.legs_of(draft)))
        else:
            words = card_power(rank, self._view.house) if rank else _("Count it as:")
        return self._drawing.chalked(words, layout.chalk_place(len(self._ranks)))

    def _rank_buttons(self, draft: Play, ranks: list[str]) -> list[Sprite]:
        places = self._drawing.layout.rank_places(len(ranks), are_short=draft.card == JOKER)
        sprites = []
        for rank, place in zip(ranks, places, strict=True):
            words = card_index(rank)
            if draft.card != JOKER:
                words = _("Forward {steps}", steps=3) if rank == "3" else _("Copy {card}", card=card_name(rank))
            look = Button(words, palette.GLOW if rank == draft.rank else palette.PARCHMENT)
            choose = partial(self._table.set_draft, Play(draft.card, rank))
            tip = card_power(rank, self._view.house)
            sprites.append(Sprite(f"rank:{rank}", place, look, CONTROL, click=choose, tip=tip))
        return sprites
