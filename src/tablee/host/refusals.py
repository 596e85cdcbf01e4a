"""Why a host says no, for programs. A Tablée checks its moves first, and words the rest itself, by their codes."""

from tablee.bots.contract import ALL_LEVELS
from tablee.match.setup import Setup
from tablee.protocol.evening import EDITION, PROTOCOL, Closed, Hello
from tablee.protocol.match import Refused
from tablee.rules.contract import Refusal
from tablee.text.wording import refusal_for_programs

LONGEST_MOVE = 2000  # characters: the rules put no limit on chalk, and every screen has to paint it

MOVE_TOO_LONG = Refused(code="move-too-long", message=f"A move has {LONGEST_MOVE} characters at most.")
NOT_YOUR_SEAT = Refused(code="not-your-seat", message="This screen does not hold that seat.")
STALE_TURN = Refused(code="stale-turn", message="That decision is not the seat's next one.")
MOVED_ON = Refused(code="stale-turn", message="The game has moved on since that was asked.")
SEAT_IS_LENT = Refused(code="seat-is-lent", message="A bot is playing this seat.")
ALWAYS_A_BOT = Refused(code="always-a-bot", message="That seat has always been a bot's, and holds its secrets.")
RESIGNED = Refused(code="resigned", message="That seat has resigned, and is a bot's for good.")
OVER = Refused(code="game-over", message="The game is over.")
NO_SUCH_LEVEL = Refused(code="no-such-level", message=f"The levels are {', '.join(ALL_LEVELS)}.")
NEEDS_CONSENT = Refused(code="needs-consent", message="Other people, at other screens, would have to agree.")
NO_SUCH_MOVE = Refused(code="no-such-move", message="There is no move to take back, or to play again.")
NO_SUCH_STAR = Refused(code="no-such-star", message="A star goes to a rival, with a vote.")

NO_GAME = Refused(code="no-game", message="No game has started yet.")
NOT_OVER = Refused(code="not-over", message="The game is not over.")
MAY_GO_ON = Refused(code="may-go-on", message="The players may still choose to play on.")
SEALED = Refused(code="sealed", message="The record has been given out, and it holds every secret.")
NO_HINTS = Refused(code="no-hints", message="The host allows no hints.")
DECLINED = Refused(code="declined", message="Not everyone agreed.")
BUSY = Refused(code="busy", message="The table is answering another question.")
SEAT_IS_TAKEN = Refused(code="seat-is-taken", message="That seat is not waiting for anyone.")
FACE_IS_TAKEN = Refused(code="face-is-taken", message="That face is someone else's, or nobody's.")
NOBODY_TO_ASK = Refused(code="nobody-to-ask", message="Nobody is here who could confirm that.")
SAID_HELLO = Refused(code="said-hello", message="This connection has said hello already.")

NO_HELLO = Closed(code="no-hello", message="The first message must be a hello.")
LOCKED = Closed(code="locked", message="The host has locked the table.")
REPLACED = Closed(code="replaced", message="Another connection has taken over this seat.")
REMOVED = Closed(code="removed", message="The host has removed you from the table.")
LEFT = Closed(code="left", message="You have left the table.")
HOST_LEFT = Closed(code="host-left", message="The host has closed the table.")


def in_words(refusal: Refusal, setup: Setup, seat: int) -> Refused:
    return Refused(code=refusal.code, message=refusal_for_programs(setup.game, refusal, len(setup.seats)), seat=seat)


def wrong_version(hello: Hello) -> Closed | None:
    theirs = (hello.protocol, EDITION if hello.edition is None else hello.edition)
    if theirs == (PROTOCOL, EDITION):
        return None
    advice = "The host must update Tablée." if theirs > (PROTOCOL, EDITION) else "You must update your program."
    return Closed(code="wrong-version", message=f"This table speaks protocol {PROTOCOL}, edition {EDITION}. {advice}")
