"""Where a card or a pawn may be dropped, and what each drop would do."""

from collections import defaultdict
from functools import partial

from attrs import evolve
from PySide6.QtCore import QRectF

from tablee.games.toc.rules.box import GARAGE, IN_RESERVE, Place
from tablee.games.toc.rules.moves import Discard, Force, Give, Play
from tablee.games.toc.rules.refusals import SwapFirst, WrongSquare
from tablee.games.toc.rules.track import PAWNS
from tablee.games.toc.rules.ways import Gait
from tablee.games.toc.text.cards import card_index
from tablee.games.toc.text.readout import landing_text, pawn_text, square_text
from tablee.games.toc.ui.drawing import TocDrawing
from tablee.games.toc.ui.intent import Intent
from tablee.games.toc.ui.looks import Doom
from tablee.games.toc.ui.routes import Routes
from tablee.rules.contract import Refusal
from tablee.text.language import _, whose
from tablee.ui.stage.looks import Glow, Patch
from tablee.ui.stage.notes import Note
from tablee.ui.stage.sprites import NOTE, Objection, Sprite, Target
from tablee.ui.style import palette
from tablee.ui.style.painting import inset


class Targets:
    def __init__(self, drawing: TocDrawing, routes: Routes, draft: Play | None, intent: Intent) -> None:
        self._drawing = drawing
        self._table = drawing.table
        self._view = drawing.view
        self._board = drawing.layout.board
        self._client = drawing.table.client
        self._me = drawing.me
        self._partner = self._view.terms.partner(self._me)
        self._routes = routes
        self._draft = draft
        self._intent = intent

    def for_card(self, card: str) -> list[Target]:
        table = self._table
        layout = self._drawing.layout
        centre = table.draft_target(
            "centre",
            self._board.centre(),
            Play(card),
            default=True,
            becomes=f"card:{card}0",
            name=_("The centre of the board"),
        )
        if self._view.swapping:
            return [*self._gifts(card), centre, *self._not_partners()]
        is_stuck = not self._routes.playable_cards
        discards = table.move_target("discards", layout.discards, Discard(card), default=is_stuck, name=_("Discard"))
        targets = [centre, discards, *self._victim(card)]
        if self._draft and self._draft.card == card:
            return [*targets, Target("tray", layout.tray, self._client.drop_draft, name=_("Take back"))]
        fresh = Routes(self._client, self._view, self._me, draft=None)
        for pawn in fresh.pawns_for(fresh.uses_of(card)):
            target = self._card_on_pawn(fresh, card, pawn)
            words = pawn_text(self._view, pawn, table.names)
            targets.append(evolve(target, name=f"{words}\n{target.name}"))
        targets += self._entry_on_base(fresh, card)
        return [evolve(target, default=False) if target.refusal else target for target in targets]

    def _gifts(self, card: str) -> list[Target]:
        name = self._table.names[self._partner]
        face = self._board.portrait(self._partner)
        corner = face.united(self._board.hole("g2", self._partner * PAWNS, size=4))
        name_plate = inset(self._drawing.layout.seat_place(self._partner), -4)
        return [
            self._table.move_target("partner", corner, Give(card), glow=face, round=True, default=True, name=name),
            self._table.move_target("partner:name", name_plate, Give(card), name=name),
        ]

    def _victim(self, card: str) -> list[Target]:
        """A card that can make the next player discard may be dropped on their face."""
        seat = self._routes.victim_of(card)
        if seat is None:
            return []
        name = _("Make {name} discard", name=self._table.names[seat])
        return [self._table.move_target("victim", self._board.portrait(seat), Force(card), round=True, name=name)]

    def _not_partners(self) -> list[Target]:
        names = self._table.names
        layout = self._drawing.layout
        refusal = Objection(_("The card goes to your partner, {name}.", name=names[self._partner]), SwapFirst().code)
        return [
            Target(f"rival:{seat}:{number}", place, refusal=refusal, name=names[seat])
            for seat in range(self._view.players)
            if seat not in (self._me, self._partner)
            for number, place in enumerate((layout.board.portrait(seat), layout.seat_place(seat)))
        ]

    def _entry_on_base(self, routes: Routes, card: str) -> list[Target]:
        """A card that can enter a pawn may also be dropped where that pawn will stand."""
        uses = routes.uses_of(card)
        in_reserve = [pawn for pawn in routes.team_pawns if self._view.pawns[pawn] == IN_RESERVE]
        for pawn in in_reserve:
            if plays := [play for play, refusal in routes.tries(pawn, uses) if not refusal]:
                place = self._board.hole(plays[0].hops[0].end, pawn)
                play = routes.likeliest(plays)[0]
                preview = partial(self._preview, play)
                return [self._table.move_target("base", place, play, preview, round=True, name=self._landing(play))]
        return []

    def _card_on_pawn(self, routes: Routes, card: str, pawn: int) -> Target:
        """Plays at once if the card can do just one thing with this pawn."""
        name = f"pawn:{pawn}"
        place = self._board.hole(self._view.pawns[pawn], pawn)
        uses = routes.uses_of(card)
        tries = list(routes.tries(pawn, uses))
        plays = [play for play, refusal in tries if not refusal]
        if len(plays) == 1 and self._client.allows(plays[0]):
            play = plays[0]
            preview = partial(self._preview, play)
            return self._table.move_target(name, place, play, preview, round=True, name=self._landing(play))
        if plays:
            return self._table.draft_target(name, place, Play(card), round=True, becomes=f"card:{card}0")
        if tries:
            _play, refusal = tries[-1]
        else:
            refusal = self._client.check(routes.extended(card, rank=card, pawn=pawn, end=GARAGE[-1]))
        return Target(name, place, refusal=self._table.explain(refusal))

    def for_pawn(self, pawn: int) -> list[Target]:
        routes = self._routes
        uses = routes.uses()
        plays: dict[Place, list[Play]] = defaultdict(list)
        reasons: dict[Place, Refusal] = {}
        for play, refusal in routes.tries(pawn, uses):
            if refusal:
                reasons.setdefault(play.hops[-1].end, refusal)
            else:
                plays[play.hops[-1].end].append(play)
        targets = []
        whole = [end for end in plays if any(map(self._client.allows, plays[end]))]
        for end in dict.fromkeys([*plays, *reasons, *range(self._view.ring), *GARAGE]):
            key = f"to:{end}"
            place = self._board.hole(end, pawn)
            if end in plays:
                likeliest = routes.likeliest(plays[end])
                is_obvious = len(plays) == 1 or whole == [end]
                targets.append(self._hop_target(key, place, likeliest, default=is_obvious))
            elif end != routes.pawns[pawn]:
                reason = reasons.get(end)
                # With no card chosen and other squares to go to, no one card is to blame.
                if reason is None and (self._draft or not plays):
                    card, rank = routes.likeliest_use(pawn, uses)
                    reason = self._client.check_draft(routes.extended(card, rank, pawn, end))
                targets.append(self._out_of_reach(key, place, end, reason))
        return targets

    def _out_of_reach(self, name: str, place: QRectF, end: Place, reason: Refusal | None) -> Target:
        objection = self._table.explain(reason)
        if objection is None:
            objection = Objection(_("None of your cards takes this pawn there."), WrongSquare("").code)
        return Target(name, place, refusal=objection, name=square_text(self._view, end, self._table.names))

    def _hop_target(self, name: str, place: QRectF, plays: list[Play], *, default: bool) -> Target:
        hint = self._client.hint
        if hint and isinstance(hint.move, Play):
            plays = [play for play in plays if play.card == hint.move.card] or plays
        play = plays[0]
        cards = set() if self._draft else {f"card:{each.card}0" for each in plays}

        def preview() -> list[Sprite]:
            spent = (card for card in self._drawing.hand() if card.id in cards)
            raised = [evolve(card, rect=card.rect.translated(0, -22), z=card.z + 1) for card in spent]
            return [*self._preview(play), *raised, *(Sprite(f"spent:{card.id}", card.rect, Glow()) for card in raised)]

        def drop() -> Objection | None:
            self._intent.has_carried_a_pawn = True
            if len(plays) == 1:
                return self.go_on_with(play)
            self._intent.ask_between(self._view, plays)
            return None

        label = self._label(plays)
        return Target(
            name, place, drop, preview=preview, round=True, default=default, label=label, name=self._landing(play)
        )

    def go_on_with(self, play: Play) -> Objection | None:
        """Plays it, unless it is only a part of a 7."""
        self._intent.drop_question()
        return self._table.play(play) if self._client.allows(play) else self._table.set_draft(play)

    def _label(self, plays: list[Play]) -> str:
        """The card that a square stands for or, where that goes without saying, the steps."""
        indexes = [card_index(play.card) for play in plays]
        leg = self._view.legs_of(plays[0])[-1]
        if plays[0].rank == "7" or (self._draft and leg.gait in (Gait.ADVANCE, Gait.LAP)):
            return str(len(leg.path) - 1)
        return "/".join(indexes) if len(indexes) < 3 else f"{indexes[0]}+"

    def _landing(self, play: Play) -> str:
        return landing_text(self._view, play, self._table.names)

    def _preview(self, play: Play) -> list[Sprite]:
        drawing = self._drawing
        legs = self._view.legs_of(play)
        leg = legs[-1]
        before = legs[-2].pawns if len(legs) > 1 else self._view.pawns
        sprites = drawing.trail("path", [leg], Patch(palette.WHITE, palette.INK, radius=20), size=0.44)
        sprites.append(evolve(drawing.pawn(leg.pawn, leg.pawns), id="ghost", opacity=0.6))
        sprites += [Sprite(f"doom:{pawn}", drawing.pawn(pawn, before).rect, Doom(), NOTE - 1) for pawn in leg.eaten]
        if friends := [pawn // PAWNS for pawn in leg.eaten if pawn in self._routes.team_pawns]:
            words = _("Careful: this eats {whose} pawn!", whose=whose(self._table.names[friends[0]]))
            note = Note(_("Careful: this eats your own pawn!") if self._me in friends else words, refusal=True)
            landing = self._board.hole(leg.path[-1], leg.pawn, size=2)
            sprites.append(Sprite("warning", note.beside(landing, self._table.stage), note, NOTE))
        return sprites
