"""The vote: numbered tokens, dragged from the themes onto the slates."""

from functools import partial, reduce

from attrs import evolve
from PySide6.QtCore import QRectF

from tablee.games.toque.rules.moves import Vote
from tablee.games.toque.text.readout import slate_text
from tablee.games.toque.text.wording import theme_title
from tablee.games.toque.ui.dining import DiningRoom
from tablee.games.toque.ui.looks import StarLook, Token
from tablee.rules.contract import EVERYTHING
from tablee.text.language import _, ngettext, whose
from tablee.ui.stage.label import Label
from tablee.ui.stage.looks import Patch, button
from tablee.ui.stage.sprites import CONTROL, LANDING, PIECE, Frame, Sprite, Target
from tablee.ui.style import palette
from tablee.ui.style.fonts import BODY, Face
from tablee.ui.style.painting import inset
from tablee.ui.table.onlooker import still_thinking


class Voting:
    def __init__(self, room: DiningRoom, *, active: bool) -> None:
        self._room = room
        self._table = room.table
        self._view = room.view
        self._active = active
        self._voter = room.table.client.anchor
        self._own = room.view.own_token(self._voter)
        draft = room.table.client.draft if active else None
        unplaced = [self._own if cook == self._voter else None for cook in range(room.view.players)]
        self._tokens = list(draft.tokens if isinstance(draft, Vote) else room.view.ballots[self._voter] or unplaced)

    def frame(self) -> Frame:
        room = self._room
        view = self._view
        sprites = [room.round_label()]
        sprites += map(self._card, range(1, len(view.column) + 1))
        for cook in room.order:
            answer = room.answer(cook) if view.viewer is EVERYTHING else None
            sprites += room.slate(cook, view.totals[cook], foot=answer) + self._votes_cast(cook)
        if self._own is not None:
            sprites += self._own_tokens()
        if self._table.is_onlooking and room.shows_ballots:
            sprites += still_thinking(self._table, view, inset(room.strip, 0, -6).adjusted(180, 0, 0, 0))
        if not self._active:
            return Frame(sprites, self._table.waiting(view))
        vote = Vote(tuple(self._tokens))
        ready = self._table.client.allows(vote)
        place = room.button_place()
        sprites += self._stars()
        sprites.append(button("vote", place, _("Vote"), partial(self._table.play, vote), primary=True, ready=ready))
        tokens = (sprite.id for sprite in sprites if sprite.id.startswith("token:") and sprite.is_live)
        first_token = "" if any(self._tokens) else next(tokens, "")
        status = self._table.prompt(self._voter, self._instruction(ready))
        return Frame(sprites, status, focus="vote" if ready else first_token)

    def _instruction(self, is_ready: bool) -> str:
        if is_ready:
            return _("Give your favourite menu a star if you like, then vote!")
        instruction = _("Drag each theme onto the slate that you think was cooked for it.")
        intruders = len(self._view.column) - self._view.players
        warning = ngettext("One theme is an intruder!", "{count} themes are intruders!", intruders)
        return f"{instruction} {warning}" if intruders else instruction

    def _card(self, number: int) -> Sprite:
        card = self._room.card(number, tag=_("yours") if number == self._own else "")
        pick = partial(self._slate_targets, number, moves_token=True) if self._active else None
        return evolve(card, pick=pick, inviting=number != self._own, is_twin=True)

    def _stars(self) -> list[Sprite]:
        seat = self._table.client.seats[self._voter]
        tip = _("A star for your favourite menu. It scores nothing, but puts the menu in the cookbook.")
        sprites = []
        for cook in self._room.order:
            is_given = seat.star == cook
            owner = whose(self._table.names[cook])
            giving = _("Give {whose} menu a star", whose=owner)
            star = Sprite(
                f"star:{cook}",
                self._room.own_star_place(cook),
                StarLook(is_given),
                CONTROL,
                click=partial(seat.give_star, None if is_given else cook),
                tip=tip,
                name=_("Take back the star from {whose} menu", whose=owner) if is_given else giving,
                side=str(is_given),
            )
            if cook != self._voter:
                sprites.append(star)
        return sprites

    def _colour(self, seat: int) -> str:
        return self._table.client.setup.seats[seat].colour

    def _votes_cast(self, cook: int) -> list[Sprite]:
        room = self._room
        voters = [seat for seat in room.order if seat != cook and seat not in self._view.actors]
        sprites = []
        for voter in voters if room.shows_ballots else ():
            if voter == self._voter and self._own is not None:
                continue
            ballot = self._view.ballots[voter]
            token = Sprite(
                f"ballot:{voter}:{cook}",
                room.ballot_place(cook, voter),
                Token(self._colour(voter), ballot[cook] if ballot else None),
                origin=room.slates[voter].center(),
                tip=_("{name} has voted, face down.", name=self._table.names[voter]),
            )
            sprites.append(token)
        return sprites

    def _own_tokens(self) -> list[Sprite]:
        room = self._room
        sprites = []
        for cook in room.order:
            ring = Patch(None, palette.faded(palette.CHALK, 0.5), radius=23, dashed=True)
            sprites.append(Sprite(f"dock:{cook}", room.dock(cook), ring))
        for number in range(1, len(room.cards) + 1):
            home = room.token_home(number)
            look = Token(self._colour(self._voter), number)
            title = theme_title(self._view.column[number - 1], self._view.lexicon)
            pick = partial(self._targets, number, moves_token=True) if self._active else None
            token = Sprite(
                f"token:{number}",
                home,
                look,
                PIECE + 2,
                pick,
                inviting=number != self._own,
                name=room.theme_name(number),
            )
            if number in self._tokens:
                # Its trace can still be picked up, so that the table can say why a number serves only once.
                again = partial(self._targets, number, moves_token=False) if self._active else None
                sprites.append(evolve(token, id=f"spent:{number}", pick=again, inviting=False, opacity=0, z=PIECE + 1))
                cook = self._tokens.index(number)
                name = _("Token {number}, on {whose} slate", number=number, whose=whose(self._table.names[cook]))
                token = evolve(token, rect=room.dock(cook), tip=title, name=name)
            sprites.append(token)
        return sprites

    def _targets(self, number: int, *, moves_token: bool) -> list[Target]:
        targets = self._slate_targets(number, moves_token=moves_token)
        if moves_token and number in self._tokens and number != self._own:
            taken_back = Vote(tuple(None if token == number else token for token in self._tokens))
            column = reduce(QRectF.united, self._room.cards)
            glow = self._room.token_home(number)
            targets.append(
                self._table.draft_target("column", column, taken_back, glow=glow, round=True, name=_("Take back"))
            )
        return targets

    def _slate_targets(self, number: int, *, moves_token: bool) -> list[Target]:
        came_from = self._tokens.index(number) if number in self._tokens else None
        # The token on a cook's own slate never leaves it.
        leaves = came_from if moves_token and came_from != self._voter else None
        targets = []
        for cook in self._room.order:
            if cook == came_from:
                continue
            tokens = self._tokens.copy()
            if leaves is not None:
                tokens[leaves] = tokens[cook]
            tokens[cook] = number
            preview = partial(self._preview, cook, number)
            vote = Vote(tuple(tokens))
            name = slate_text(self._view, cook, self._table.names)
            targets.append(self._table.draft_target(f"slate:{cook}", self._room.slates[cook], vote, preview, name=name))
        return targets

    def _preview(self, cook: int, number: int) -> list[Sprite]:
        title = theme_title(self._view.column[number - 1], self._view.lexicon)
        question = Label(_("{title}?", title=title.rstrip("!?\u00a0")), BODY + 3, palette.GLOW, Face.CHALK)
        landing = Patch(palette.faded(palette.GLOW, 0.35), palette.GLOW, radius=26)
        return [*self._room.question(cook, question), Sprite(LANDING, inset(self._room.dock(cook), -3), landing)]
