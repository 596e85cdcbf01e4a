"""Random input. The monkey also decides when time passes and when bots answer, so that a seed repeats."""

from collections import Counter

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import QApplication, QPushButton

from tablee.match.match import Match
from tablee.match.seating import with_holder
from tablee.match.variant import Variant
from tablee.registry import game_named
from tablee.rules.contract import PUBLIC
from tablee.text.language import _
from tablee.ui.pages.playing import PlayPage
from tablee.ui.pages.table_page import TablePage
from tablee.ui.pages.teaching import LessonPage
from tests.playing import setup_for, steps
from tests.ui.hand import LEFT, Hand
from tests.ui.read_back import READERS

Key = Qt.Key
Modifier = Qt.KeyboardModifier
KEYS = [Key.Key_Tab, Key.Key_Space, Key.Key_Return, Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down]
SHORTCUTS = [Key.Key_H, Key.Key_T, Key.Key_L, Key.Key_V, Key.Key_End, Key.Key_Home, Key.Key_F1, Key.Key_F2]
DRAWN_MOVES = 8
FROZEN = 10_000  # a pace at which no animation ends by itself


class Monkey(Hand):
    def __init__(self, qtbot, window, thinker, game, people, rng):
        self.window = window
        self.thinker = thinker
        self.game = game
        self.people = people
        self.rng = rng
        self.met = Counter()
        self.new_game()
        super().__init__(qtbot, window)

    def new_game(self):
        counts = game_named(self.game).player_counts
        players = self.rng.choice(counts if self.met["thinking"] else [each for each in counts if each > self.people])
        offered = Variant(self.game, players).offered()
        house_rules = {each.key: self.rng.choice([each.default, *each.choices]) for each in offered}
        setup = setup_for(self.game, players, self.people, level="easy", **house_rules)
        for seat in range(self.people, players):
            if setup.possible_holder(seat) is not None and self.rng.random() < 0.5:
                setup = with_holder(setup, seat)
                break
        self.window.settings.forced_moves = self.rng.random() < 0.3
        self.window.settings.memory_aids = self.rng.random() < 0.5
        self.window.start_game(setup, self.rng.randrange(1000))
        QApplication.processEvents()

    def act(self):
        self.table.pace = FROZEN
        self.met["animating"] += self.window.page.director.is_animating
        self.met["thinking"] += bool(self.thinker.asked)
        self.met["over"] += self.view.result is not None
        weights = {
            self.drag_something: 25,
            self.click_something: 25,
            lambda: self.double_click(self.somewhere()): 6,
            lambda: self.press(
                self.rng.choice(KEYS), self.rng.choice([*[Modifier.NoModifier] * 5, Modifier.ShiftModifier])
            ): 14,
            lambda: self.press(self.rng.choice(SHORTCUTS)): 1.5,
            self.type_something: 2,
            self.let_time_pass: 12,
            self.jump_ahead: 2,
            self.escape: 2,
            self.undo: 2,
            self.resize: 0.5,
            self.new_game: 0.1,
        }
        self.rng.choices(list(weights), list(weights.values()))[0]()
        while self.window.sheets:
            self.use_the_sheet()
        if not isinstance(self.window.page, TablePage) or isinstance(self.window.page, LessonPage):
            self.new_game()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # as a real event loop would

    def somewhere(self):
        rng = self.rng
        held = self.table.gesture.held
        if held and held.targets and rng.random() < 0.8:
            return self.point(rng.choice(self.lit if self.lit and rng.random() < 0.8 else list(self.targets)))
        live = [name for name, sprite in self.sprites.items() if sprite.is_live]
        inviting = [name for name in live if self.sprites[name].inviting]
        if live and rng.random() < 0.9:
            return self.point(rng.choice(inviting if inviting and rng.random() < 0.8 else live))
        return QPoint(rng.randint(-50, 1400), rng.randint(-50, 800))

    def drag_something(self):
        page = self.window.page
        self.lift(self.somewhere())
        QApplication.processEvents()
        self.rng.choice([*[lambda: None] * 16, self.escape, self.undo, self.let_time_pass, self.wander])()
        if self.rng.random() < 0.02:
            self.resize()
        if self.window.page is page:
            self.drop(self.somewhere())

    def wander(self):
        self.move(self.somewhere())

    def click_something(self):
        self.click(self.somewhere())

    def double_click(self, place):
        page = self.window.page
        self.click(place)
        if self.window.page is page:
            self.qtbot.mouseDClick(self.table.viewport(), LEFT, pos=place)
            self.qtbot.mouseRelease(self.table.viewport(), LEFT, pos=place)
            QApplication.processEvents()

    def type_something(self):
        if self.table.frame.field:
            self.qtbot.keyClicks(self.table.editor, self.rng.choice(["de", "zz", "30", ";", "<b>", "99999"]))
        self.press(Key.Key_Return)

    def let_time_pass(self):
        if self.thinker.asked and self.rng.random() < 0.7:
            self.thinker.finish_one()
        else:
            self.window.page.director.end_beat()
        QApplication.processEvents()

    def jump_ahead(self):
        """Random input alone would seldom reach the end of a game."""
        if not isinstance(self.window.page, PlayPage):
            return
        length = self.rng.choices([1, 4, 30, 200], [20, 10, 3, 1])[0]
        for left in range(length, 0, -1):
            if left > DRAWN_MOVES:
                self.settle_unseen()
            else:
                self.settle()
            self.client.lift_curtain()
            if not (moves := self.client.moves()):
                break
            assert self.client.play(self.rng.choice(moves)) is None
        self.table.pace = FROZEN
        self.window.page.director.advance()

    def escape(self):
        self.press(Key.Key_Escape)

    def undo(self):
        self.press(self.rng.choice([Key.Key_Z, Key.Key_Y]), Modifier.ControlModifier)

    def resize(self):
        self.window.resize(self.rng.randint(400, 1500), self.rng.randint(576, 900))

    def use_the_sheet(self):
        """Any button but those that quit, or open the system's file dialog."""
        buttons = [each for each in self.window.sheets[-1].findChildren(QPushButton) if each.isVisible()]
        safe = [each for each in buttons if not each.text().endswith("…") and each.text() != _("Quit")]
        self.qtbot.mouseClick(self.rng.choice(safe) if self.rng.random() < 0.3 else safe[-1], LEFT)
        for _turn in range(2):
            QApplication.processEvents()

    def settle(self):
        self.table.pace = 0
        self.window.page.director.interrupt()
        while self.thinker.asked:
            self.thinker.finish_one()
            self.window.page.director.advance()

    def settle_unseen(self):
        """Drawing every move of a long jump would be most of a run's time."""
        steps(self.client)
        while self.thinker.asked:
            self.thinker.finish_one()
            steps(self.client)

    def inspect(self):
        """Lets everything finish, and then the table must be just what the seat's view says."""
        self.met["decisions"] = max(self.met["decisions"], self.client.decisions_made)
        self.settle()
        scene = self.table.table_scene
        client = self.client
        view = self.view
        assert self.is_at_rest()
        assert len(scene.items()) == len(scene.shown)
        assert all(name.startswith(("tabletop", "focus-ring", "tip")) for name in scene.shown.keys() - self.sprites)
        if isinstance(self.window.page, PlayPage):
            assert view.viewer in (PUBLIC, *client.setup.people)
            assert view == Match.replayed(self.record()).state.view(view.viewer)
            assert any(sprite.is_live and sprite.inviting for sprite in self.sprites.values())
        if client.curtain_for is None:
            without_ghosts = {name: sprite for name, sprite in scene.shown.items() if sprite.opacity == 1}
            READERS[self.game](without_ghosts, view, self)
