"""What the player due can do with the mouse."""

from collections import defaultdict
from functools import partial

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF

from tablee.games.toc.rules.box import GARAGE, IN_RESERVE, JOKER, Place, partner_of
from tablee.games.toc.rules.hops import steps_left
from tablee.games.toc.rules.moves import Discard, Fold, Give, Play
from tablee.games.toc.rules.refusals import SwapFirst, WrongSquare
from tablee.games.toc.rules.track import PAWNS
from tablee.games.toc.text.readout import landing_text, pawn_text
from tablee.games.toc.text.wording import card_index, card_name, card_power, place_text
from tablee.games.toc.ui.drawing import TocDrawing
from tablee.games.toc.ui.looks import Doom, Halo
from tablee.games.toc.ui.options import Options
from tablee.rules.contract import Refusal
from tablee.text.language import _, listed, ngettext, whose
from tablee.ui.stage.looks import Button, Glow, Patch, button
from tablee.ui.stage.notes import Note
from tablee.ui.stage.sprites import CONTROL, NOTE, Frame, Objection, Sprite, Target, numbered
from tablee.ui.style import palette
from tablee.ui.style.painting import around, band, inset, row


class Handling:
    def __init__(self, drawing: TocDrawing) -> None:
        self._drawing = drawing
        self._table = drawing.table
        self._view = drawing.view
        self._board = drawing.layout.board
        self._client = drawing.table.client
        self._me = drawing.me
        self._partner = partner_of(self._me, self._view.players)
        draft = self._client.draft
        self._draft = draft if isinstance(draft, Play) else None
        self._options = Options(self._client, self._view, self._me, self._draft)
        self._cards = dict(numbered(self._view.hands[self._me]))
        self._playable = {card for card in self._cards.values() if not self._client.check_draft(Play(card))}
        self._own_pawns = [pawn for pawn in range(len(self._view.pawns)) if pawn // PAWNS in (self._me, self._partner)]

    def frame(self) -> Frame:
        drawing = self._drawing
        sprites = [*drawing.furniture(), *self._hand(), *self._pawns(), *self._desk()]
        sprites += [] if self._draft else drawing.last_card()
        spoken = [sprite.spoken() for sprite in sprites if sprite.id == "chalked"] if self._draft else []
        ringed = [sprite.id.replace("halo", "pawn") for sprite in sprites if sprite.id.startswith("halo:")]
        status = self._table.prompt(self._me, self._instruction())
        return Frame(sprites, status, spoken=spoken, focus=ringed[0] if ringed else "")

    def _instruction(self) -> str:
        if self._view.swapping:
            return _("Drag one card to your partner, {name}.", name=self._table.names[self._partner])
        if self._draft and not self._draft.rank and len(self._options.ranks(self._draft.card)) > 1:
            return _("Choose what the card counts as, or drag a ringed pawn to see where it can go.")
        if self._draft:
            return _("Now drag a ringed pawn: the squares that it can reach light up.")
        if self._playable:
            return _("Your turn: drag a card to the centre or onto a pawn, or just drag a pawn.")
        if self._client.check(Fold()) is None:
            return _("You have no pawn out and cannot enter one: fold.")
        return _("No card can be played: drag one to the discard.")

    def _hand(self) -> list[Sprite]:
        sprites = []
        for sprite in self._drawing.hand():
            if card := self._cards.get(sprite.id.removeprefix("card:")):
                if self._draft and sprite.id == f"card:{self._draft.card}0":
                    sprite = self._drawing.centre_card(sprite.id, card)
                elif not self._view.swapping and card not in self._playable:
                    sprite = evolve(
                        sprite,
                        look=self._drawing.card_look(sprite.id.removeprefix("card:"), dimmed=True),
                        name=f"{sprite.name}\n" + _("It cannot be played now."),
                    )
                sprite = evolve(sprite, pick=partial(self._card_targets, card))
            sprites.append(sprite)
        return sprites

    def _pawns(self) -> list[Sprite]:
        uses = self._options.uses()
        sprites = []
        for pawn, sprite in enumerate(self._drawing.pawns(self._options.pawns)):
            movable = pawn in self._own_pawns and any(not refusal for _play, refusal in self._options.tries(pawn, uses))
            sprites.append(evolve(sprite, pick=partial(self._pawn_targets, pawn), inviting=movable))
            if movable and self._draft:
                sprites.append(Sprite(f"halo:{pawn}", inset(sprite.rect, -7), Halo(), sprite.z - 0.5))
        return sprites

    def _desk(self) -> list[Sprite]:
        drawing = self._drawing
        draft = self._draft
        foot = band(inset(drawing.layout.slate, 12, 10), -40, 40)
        if draft is None:
            if self._client.check(Fold()):
                return drawing.recap()
            fold = button(
                "fold",
                around(drawing.layout.slate.center(), 240, 54),
                _("Fold"),
                partial(self._table.play, Fold()),
                True,
            )
            return [fold]
        back = button("back", inset(foot, 90, 2), _("Take back"), self._client.drop_draft)
        ranks = [] if draft.hops else self._options.ranks(draft.card)
        rank = draft.rank or (ranks[0] if len(ranks) == 1 else None)
        if rank == "7":
            left = steps_left(draft, self._view.ring)
            words = ngettext("{count} step left", "{count} steps left", left)
        else:
            words = card_power(rank) if rank else _("Count it as:")
        if len(ranks) < 2:
            return [*drawing.chalked(words, drawing.layout.slate.height() - 66), back]
        return [*drawing.chalked(words, 34), *self._rank_buttons(draft, ranks), back]

    def _rank_buttons(self, draft: Play, ranks: list[str]) -> list[Sprite]:
        centre = self._drawing.layout.slate.center() - QPointF(0, 6)
        if draft.card == JOKER:
            lines = [ranks[:7], ranks[7:]] if len(ranks) > 7 else [ranks]
            places = [
                place
                for number, line in enumerate(lines)
                for place in row(centre + QPointF(0, 36 * (number - (len(lines) - 1) / 2)), len(line), 46, 32, 5)
            ]
        else:
            places = row(centre, len(ranks), 172, 44, 8)
        sprites = []
        for rank, place in zip(ranks, places, strict=True):
            words = card_index(rank)
            if draft.card != JOKER:
                words = _("Forward {steps}", steps=3) if rank == "3" else _("Copy {card}", card=card_name(rank))
            look = Button(words, palette.GLOW if rank == draft.rank else palette.PARCHMENT)
            choose = partial(self._table.set_draft, Play(draft.card, rank))
            sprites.append(Sprite(f"rank:{rank}", place, look, CONTROL, click=choose, tip=card_power(rank)))
        return sprites

    # Cards

    def _card_targets(self, card: str) -> list[Target]:
        table = self._table
        board = self._board
        drawing = self._drawing
        face = board.portrait(self._partner)
        gifts = [
            table.move_target(
                "partner",
                face.united(board.hole("g2", self._partner * PAWNS, 4)),
                Give(card),
                glow=face,
                round=True,
                default=True,
                name=table.names[self._partner],
            ),
            table.move_target(
                "partner:name",
                inset(drawing.layout.seat_place(self._partner), -4),
                Give(card),
                name=table.names[self._partner],
            ),
        ]
        centre = table.draft_target(
            "centre",
            board.centre(),
            Play(card),
            default=True,
            becomes=f"card:{card}0",
            name=_("The centre of the board"),
        )
        if self._view.swapping:
            return [*gifts, centre, *self._not_partners()]
        targets = [
            centre,
            table.move_target(
                "discards", drawing.layout.discards, Discard(card), default=not self._playable, name=_("Discard")
            ),
        ]
        if self._draft and self._draft.card == card:
            return [*targets, Target("tray", drawing.layout.tray, self._client.drop_draft, name=_("Take back"))]
        fresh = Options(self._client, self._view, self._me, None)
        for pawn in self._own_pawns:
            target = self._card_on_pawn(fresh, card, pawn)
            words = pawn_text(self._view, pawn, table.names)
            targets.append(evolve(target, name=f"{words}\n{target.name}"))
        targets += self._entry_on_base(fresh, card)
        return [evolve(target, default=False) if target.refusal else target for target in targets]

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

    def _entry_on_base(self, options: Options, card: str) -> list[Target]:
        """A card that can enter a pawn may also be dropped where that pawn will stand."""
        uses = [(card, rank) for rank in self._view.ranks_of(card)]
        for pawn in (pawn for pawn in self._own_pawns if self._view.pawns[pawn] == IN_RESERVE):
            if plays := [play for play, refusal in options.tries(pawn, uses) if not refusal]:
                place = self._board.hole(plays[0].hops[0].end, pawn)
                return [self._hop_target("base", place, options.likeliest(plays), default=False, lifts_card=False)]
        return []

    def _card_on_pawn(self, options: Options, card: str, pawn: int) -> Target:
        """Plays at once if the card can do just one thing with this pawn."""
        name = f"pawn:{pawn}"
        place = self._board.hole(self._view.pawns[pawn], pawn)
        tries = list(options.tries(pawn, [(card, rank) for rank in self._view.ranks_of(card)]))
        plays = [play for play, refusal in tries if not refusal]
        if len(plays) == 1 and not self._client.check(plays[0]):
            return self._table.move_target(
                name, place, plays[0], partial(self._preview, plays[0]), round=True, name=self._landing(plays[0])
            )
        if plays:
            return self._table.draft_target(name, place, Play(card), round=True, becomes=f"card:{card}0")
        refusal = tries[-1][1] if tries else self._client.check(options.extended(card, card, pawn, GARAGE[-1]))
        return Target(name, place, refusal=self._table.explain(refusal))

    # Pawns

    def _pawn_targets(self, pawn: int) -> list[Target]:
        uses = self._options.uses()
        plays: dict[Place, list[Play]] = defaultdict(list)
        reasons: dict[Place, Refusal] = {}
        for play, refusal in self._options.tries(pawn, uses):
            if refusal:
                reasons.setdefault(play.hops[-1].end, refusal)
            else:
                plays[play.hops[-1].end].append(play)
        targets = []
        whole = [end for end in plays if any(not self._client.check(play) for play in plays[end])]
        for end in dict.fromkeys([*plays, *reasons, *range(self._view.ring), *GARAGE]):
            place = self._board.hole(end, pawn)
            if end in plays:
                targets.append(
                    self._hop_target(
                        f"to:{end}",
                        place,
                        self._options.likeliest(plays[end]),
                        default=len(plays) == 1 or whole == [end],
                        lifts_card=not self._draft,
                    )
                )
            elif end != self._options.pawns[pawn]:
                reason = reasons.get(end) or self._client.check_draft(self._options.extended(*uses[-1], pawn, end))
                vague = not self._draft and end not in reasons and bool(plays)
                objection = None if vague else self._table.explain(reason)
                objection = objection or Objection(_("None of your cards takes this pawn there."), WrongSquare("").code)
                targets.append(
                    Target(
                        f"to:{end}",
                        place,
                        refusal=objection,
                        name=place_text(end, self._table.names, self._view.viewer),
                    )
                )
        return targets

    def _hop_target(self, name: str, place: QRectF, plays: list[Play], default: bool, lifts_card: bool) -> Target:
        if (hint := self._client.hint) and isinstance(hinted := hint.move, Play):
            plays = [play for play in plays if play.card == hinted.card] or plays
        play = plays[0]
        cards = {f"card:{each.card}0" for each in plays if lifts_card}

        def preview() -> list[Sprite]:
            spent = (card for card in self._drawing.hand() if card.id in cards)
            raised = [evolve(card, rect=card.rect.translated(0, -22), z=card.z + 1) for card in spent]
            return [*self._preview(play), *raised, *(Sprite(f"spent:{card.id}", card.rect, Glow()) for card in raised)]

        if len(plays) > 1:
            choice = _(
                "More than one card can do that: {cards}. First drag the one you mean to the centre.",
                cards=listed(card_name(each.card) for each in plays),
            )
            return Target(name, place, lambda: Objection(choice), preview=preview, round=True, name=self._landing(play))
        make = self._table.draft_target if self._client.check(play) else self._table.move_target
        return make(name, place, play, preview, round=True, default=default, name=self._landing(play))

    def _landing(self, play: Play) -> str:
        return landing_text(self._view, play, self._table.names)

    def _preview(self, play: Play) -> list[Sprite]:
        drawing = self._drawing
        legs = self._view.legs_of(play)
        leg = legs[-1]
        before = legs[-2].pawns if len(legs) > 1 else self._view.pawns
        sprites = drawing.trail("path", [leg], Patch(palette.WHITE, palette.INK, 20), 0.44)
        sprites.append(evolve(drawing.pawn(leg.pawn, leg.pawns), id="ghost", opacity=0.6))
        sprites += [Sprite(f"doom:{pawn}", drawing.pawn(pawn, before).rect, Doom(), NOTE - 1) for pawn in leg.eaten]
        if friends := [pawn // PAWNS for pawn in leg.eaten if pawn in self._own_pawns]:
            words = _("Careful: this eats {whose} pawn!", whose=whose(self._table.names[friends[0]]))
            note = Note(_("Careful: this eats your own pawn!") if self._me in friends else words, refusal=True)
            sprites.append(
                Sprite(
                    "warning", note.beside(self._board.hole(leg.path[-1], leg.pawn, 2), self._table.stage), note, NOTE
                )
            )
        return sprites
