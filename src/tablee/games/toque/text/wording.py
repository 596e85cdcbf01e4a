import re

from tablee.games.toque.rules import events, pack, refusals
from tablee.games.toque.rules.awards import Award, Merit
from tablee.games.toque.rules.grammar import shown_word
from tablee.games.toque.rules.house import Marker
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.links import join_words
from tablee.games.toque.rules.menu import Dish, Menu
from tablee.rules.contract import Choice, Event, Refusal, Result
from tablee.text.direction import isolated
from tablee.text.language import LANGUAGE_NAMES, _, listed, ngettext, typeset, whose
from tablee.text.wording import Names, Wording


def tile_text(tile: str, lexicon: Lexicon) -> str:
    return typeset(lexicon.word(tile).text, lexicon.lang)


def theme_title(theme: str, lexicon: Lexicon) -> str:
    return typeset(lexicon.themes[theme].title[lexicon.lang], lexicon.lang)


def numbered_theme(number: int, theme: str, lexicon: Lexicon) -> str:
    return _("Theme {number}: {title}", number=number, title=theme_title(theme, lexicon))


def theme_flavour(theme: str, lexicon: Lexicon) -> str:
    return typeset(lexicon.themes[theme].flavour[lexicon.lang], lexicon.lang)


def role_name(role: pack.Role) -> str:
    return {
        pack.Role.DISH: _("A kind of dish"),
        pack.Role.PART: _("A part or a portion"),
        pack.Role.FOOD: _("An ingredient"),
        pack.Role.ADJECTIVE: _("An adjective"),
        pack.Role.METHOD: _("A way of cooking or serving"),
    }[role]


def minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def entry_counts(*, tiles: int, themes: int) -> str:
    counts = []
    if tiles:
        counts.append(ngettext("{count} tile", "{count} tiles", tiles))
    if themes:
        counts.append(ngettext("{count} theme", "{count} themes", themes))
    return listed(counts)


def dish_text(dish: Dish, lexicon: Lexicon) -> str:
    words = []
    for index, magnet in enumerate(dish.magnets):
        words += [magnet.link, shown_word(dish, index, lexicon)]
    first, *rest = filter(None, [*words, dish.tail])
    line = join_words(*map(isolated, [first[0].upper() + first[1:], *rest]))
    return re.sub(r"(?<=[?!] )\w", lambda letter: letter[0].upper(), line)


def menu_text(menu: Menu, lexicon: Lexicon) -> str:
    return typeset(" · ".join(dish_text(dish, lexicon) for dish in menu.dishes), lexicon.lang)


def award_name(merit: Merit) -> str:
    return {
        Merit.STARRED: _("Most stars"),
        Merit.UNDERSTOOD: _("Best understood"),
        Merit.GUESSER: _("Best guesser"),
        Merit.MISREAD: _("Most misread"),
    }[merit]


def award_reason(award: Award) -> str:
    return {
        Merit.STARRED: ngettext("{count} star", "{count} stars", award.count),
        Merit.UNDERSTOOD: ngettext("guessed {count} time", "guessed {count} times", award.count),
        Merit.GUESSER: ngettext("{count} right guess", "{count} right guesses", award.count),
        Merit.MISREAD: ngettext("misread {count} time", "misread {count} times", award.count),
    }[award.merit]


class ToqueWording(Wording):
    def option_name(self, key: str) -> str:
        return {
            "rounds": _("Rounds"),
            "lang": _("Menus in"),
            "decoys": _("Decoys"),
            "marker": _("Marker"),
            "timer": _("Cooking timer"),
        }[key]

    def choice_name(self, key: str, choice: Choice, names: Names) -> str:
        match key, choice:
            case "lang", _:
                return LANGUAGE_NAMES[str(choice)]
            case "marker", _:
                return _("Generous") if choice == Marker.GENEROUS else _("Link words")
            case "timer", int(seconds):
                return minutes_and_seconds(seconds) if seconds else _("No timer")
        return str(choice)

    def option_help(self, key: str) -> str:
        return {
            "decoys": _("Themes that nobody cooked for, so that no menu is found by elimination."),
            "marker": _("A generous one also writes words such as “you”, “more” and “again”."),
            "timer": _("It only warns: no menu is thrown away."),
        }.get(key, "")

    def refusal(self, refusal: Refusal, names: Names) -> str:
        match refusal:
            case refusals.WrongPhase(phase):
                return {
                    "cook": _("It is time to cook: serve a menu."),
                    "vote": _("It is time to vote: put a token on each slate."),
                    "clear": _("It is time to clear: keep your tiles or redraw."),
                }[phase]
            case refusals.AlreadyDone(phase):
                return {
                    "cook": _("Your menu is already served."),
                    "vote": _("You have already voted."),
                    "clear": _("You have already cleared your rack."),
                }[phase]
            case refusals.UnknownTile(tile):
                return _("There is no tile “{tile}” in the box.", tile=tile[:40])
            case refusals.NotYourTile(tile, owner=None, lexicon=lexicon):
                return _("“{tile}” is not on your rack.", tile=tile_text(tile, lexicon))
            case refusals.NotYourTile(tile, int(owner), lexicon):
                facts = {"tile": tile_text(tile, lexicon), "whose": whose(names[owner])}
                return _("“{tile}” is {whose} tile: cook with your own.", **facts)
            case refusals.TileUsedTwice(tile, lexicon):
                return _("“{tile}” is already on your slate: each is used once.", tile=tile_text(tile, lexicon))
            case refusals.TooFewTiles(used, needed):
                return _("A menu needs at least {needed} tiles, and yours has {used}.", needed=needed, used=used)
            case refusals.PacksTooSmall(tiles, themes):
                lacking = entry_counts(tiles=tiles, themes=themes)
                return _("These packs are too small for this table: add {lacking}.", lacking=lacking)
            case refusals.EmptyDish():
                return _("Every dish needs at least one tile.")
            case refusals.NotALinkWord(word, lang):
                return _(
                    "“{word}” is not a link word. Chalk only little words ({examples}), never a noun or an adjective.",
                    word=word[:40],
                    examples="de, à la, et, sans…" if lang == "fr" else "of, with, and, no…",
                )
            case refusals.ForbiddenSign(sign):
                return _("“{sign}” cannot be chalked: only link words and punctuation can.", sign=sign)
            case refusals.WrongTokenCount(placed, slates):
                if placed > slates:
                    return _("There are only {count} slates, and each takes one token.", count=slates)
                return ngettext(
                    "{count} slate still needs a token.", "{count} slates still need a token.", slates - placed
                )
            case refusals.NoSuchToken(token, highest):
                return _("There is no token {token}: they go from 1 to {highest}.", token=token, highest=highest)
            case refusals.TokenUsedTwice(token, is_own=True):
                return _("Theme {token} is the one that you cooked for, so its token stays on your slate.", token=token)
            case refusals.TokenUsedTwice(token):
                return _("Token {token} is already on a slate: each number is used once.", token=token)
            case refusals.WrongOwnToken(_token, own):
                return _("That is your own slate, where token {own} stays: vote on the others.", own=own)
        return super().refusal(refusal, names)

    def event(self, event: Event, names: Names) -> list[str]:
        match event:
            case events.Served(cook):
                return [_("{name} serves a menu.", name=names[cook])]
            case events.MenusRevealed(column, menus, lexicon):
                themes = [numbered_theme(number, theme, lexicon) for number, theme in enumerate(column, 1)]
                served = zip(names, menus, strict=True)
                return themes + [_("{name}: {menu}", name=name, menu=menu_text(menu, lexicon)) for name, menu in served]
            case events.Voted(voter):
                return [_("{name} votes.", name=names[voter])]
            case events.SlateScored():
                return [self.slate_outcome(event, names)]
            case events.RoundScored(scores):
                gains = ", ".join(f"{name} +{score}" for name, score in zip(names, scores, strict=True))
                return [_("This round: {gains}.", gains=gains)]
            case events.Cleared(cook, kept=0, drawn=drawn):
                return [_("{name} draws {count} new tiles.", name=names[cook], count=drawn)]
            case events.Cleared(cook, kept, drawn):
                line = ngettext(
                    "{name} keeps {count} tile, draws {drawn}.",
                    "{name} keeps {count} tiles, draws {drawn}.",
                    kept,
                    name=names[cook],
                    drawn=drawn,
                )
                return [line]
            case events.RoundBegan(round, rounds):
                return [_("Round {round} of {rounds}", round=round, rounds=rounds)]
            case events.GameProlonged():
                return [_("One more round!")]
        raise TypeError(f"no words for {event}")

    def slate_outcome(self, scored: events.SlateScored, names: Names) -> str:
        theme = theme_title(scored.theme, scored.lexicon)
        cooked = _("{name} cooked for “{theme}”.", name=names[scored.cook], theme=theme)
        guessers = [names[voter] for voter in scored.right_voters]
        if not guessers:
            guessed = _("Nobody guessed it.")
        elif len(guessers) == len(names) - 1:
            guessed = _("Everyone guessed it!")
        else:
            guessed = ngettext("{names} guessed it.", "{names} guessed it.", len(guessers), names=listed(guessers))
        return f"{cooked} {guessed}"

    def verdict(self, result: Result, names: Names) -> str:
        chefs = [names[seat] for seat in result.winners]
        return ngettext(
            "{names} takes the chef’s hat!", "{names} share the chef’s hat!", len(chefs), names=listed(chefs)
        )


WORDING = ToqueWording()
