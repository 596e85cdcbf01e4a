from tablee.text.wording import Wording
from tests.toy.rules.game import NotHeld


class HighCardWording(Wording):
    def refusal(self, refusal, names):
        return (
            f"You do not hold the {refusal.card}." if isinstance(refusal, NotHeld) else super().refusal(refusal, names)
        )

    def event(self, event, names):
        return [f"{names[event.seat]} lays the {event.card}."]


WORDING = HighCardWording()
