"""The tokens, and what they score."""

from collections.abc import Sequence

from tablee.games.toque.rules.refusals import NoSuchToken, TokenUsedTwice, WrongOwnToken, WrongTokenCount
from tablee.rules.contract import Refusal

Ballot = tuple[int, ...]


def check_tokens(tokens: Sequence[int | None], voter: int, *, own: int, slates: int, highest: int) -> Refusal | None:
    """The rules that hold for the tokens placed so far."""
    placed = [token for token in tokens if token is not None]
    if len(tokens) != slates:
        return WrongTokenCount(len(placed), slates)
    for token in placed:
        if not 1 <= token <= highest:
            return NoSuchToken(token, highest)
    on_own_slate = tokens[voter]
    if on_own_slate is not None and on_own_slate != own:
        return WrongOwnToken(on_own_slate, own)
    for token in placed:
        if placed.count(token) > 1:
            return TokenUsedTwice(token, is_own=token == own)
    return None


def right_voters(ballots: Sequence[Ballot], cook: int) -> tuple[int, ...]:
    return tuple(voter for voter, ballot in enumerate(ballots) if voter != cook and ballot[cook] == ballots[cook][cook])


def round_scores(ballots: Sequence[Ballot], slates: Sequence[int]) -> tuple[int, ...]:
    """The points that these slates give: a right vote is worth 1 to the voter and 1 to the cook."""
    scores = [0] * len(ballots)
    for cook in slates:
        for voter in right_voters(ballots, cook):
            scores[voter] += 1
            scores[cook] += 1
    return tuple(scores)
