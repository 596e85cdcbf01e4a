"""Writes planned courses as a French or an English menu."""

from random import Random

from attrs import evolve

from tablee.games.toque.bots.courses import Course, Serving
from tablee.games.toque.bots.taste import Palate
from tablee.games.toque.rules.grammar import form_of, french_links, word_of
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.links import join_words
from tablee.games.toque.rules.menu import Dish, Magnet, Menu
from tablee.games.toque.rules.pack import Role, Tile, Word

MANNERISM = 0.6  # how often a chef indulges their turn of phrase
# By an adjective's main tag: size comes first, and colour last.
ENGLISH_ORDER = {"big": -1, "small": -1} | dict.fromkeys(("red", "green", "white", "dark", "colourful", "shiny"), 1)
FRENCH_LEADS = {"and": "et", "with": "avec", "on": "sur"}
FRENCH_OPENERS = {"the": "le", "my": "mon"}


def phrase(courses: list[Course], lexicon: Lexicon, palate: Palate, rng: Random) -> Menu:
    lang = lexicon.lang
    write = _french_course if lang == "fr" else _english_course
    lines = [write(course, lexicon, palate, rng) for course in courses]
    if palate.opener and courses[0].main.noun.is_noun and rng.random() < MANNERISM:
        if lang == "fr":
            lines[0] = _french_link(lines[0], FRENCH_OPENERS[palate.opener], lexicon)
        else:
            lines[0] = _led_by(palate.opener, lines[0])
    closer = palate.closer if rng.random() < MANNERISM else ""
    return Menu(tuple(Dish(tuple(line), closer if line is lines[-1] else "") for line in lines))


def _usual(tile: Tile, lang: str) -> Magnet:
    word = tile.words[lang]
    return Magnet(tile.id, plural=word.usually_plural and not word.always_plural)


def _ingredient(serving: Serving, food: Tile, lang: str) -> Magnet:
    if serving.noun.role is not Role.PART:
        return _usual(food, lang)
    # English menus say "with lobster" as if it were a mass, so only the French tells what can be counted.
    countable = not food.words["fr"].mass and not food.words["fr"].always_plural
    return Magnet(food.id, plural=serving.noun.heap and countable and not food.words[lang].always_plural)


def _led_by(link: str, magnets: list[Magnet]) -> list[Magnet]:
    return [evolve(magnets[0], link=link), *magnets[1:]]


def _described(core: list[Magnet], adjectives: list[Tile], lang: str) -> list[Magnet]:
    if lang == "en":
        adjectives = sorted(adjectives, key=lambda tile: ENGLISH_ORDER.get(next(iter(tile.tags), ""), 0))
    before = [Magnet(tile.id) for tile in adjectives if tile.words[lang].goes_before]
    after = [Magnet(tile.id) for tile in adjectives if not tile.words[lang].goes_before]
    after[1:] = [evolve(magnet, link="et" if lang == "fr" else "and") for magnet in after[1:]]
    return [*before, *core, *after]


def _french_link(magnets: list[Magnet], kind: str, lexicon: Lexicon, lead: str = "") -> list[Magnet]:
    form = form_of(Dish(tuple(magnets)), 0, lexicon)
    bent = french_links(form, word_of(magnets[0], lexicon).vowel).get(kind, "")
    return _led_by(join_words(lead, bent), magnets)


def _french_serving(serving: Serving, lexicon: Lexicon) -> list[Magnet]:
    magnets = _described([_usual(serving.noun, "fr")], serving.adjectives, "fr")
    if serving.of:
        connector = serving.noun.words["fr"].connector or "de"
        magnets += _french_link([_ingredient(serving, serving.of, "fr")], connector, lexicon)
    return magnets


def _french_course(course: Course, lexicon: Lexicon, palate: Palate, rng: Random) -> list[Magnet]:
    magnets = _french_serving(course.main, lexicon)
    flavoured = course.main.of is not None and course.main.noun.words["fr"].connector == "à"
    sides = sorted(course.sides, key=lambda side: side.noun.role is not Role.FOOD)
    for side in sides:
        last = side is sides[-1]
        if side.noun.role is Role.FOOD:
            ways = [("et" if last else ",", "à")] if flavoured else [("", "à")]
        elif not last:
            ways = [(",", "")] if flavoured else [("", "à")]
        else:
            ways = [(FRENCH_LEADS[link], "son") for link in palate.side_links]
            if not flavoured and side.noun.role is not Role.DISH:
                ways.append(("", "à"))
        lead, kind = rng.choice(ways)
        if kind == "son" and course.main.noun.words["fr"].usually_plural:
            kind = "leur"
        flavoured = flavoured or kind == "à"
        magnets += _french_link(_french_serving(side, lexicon), kind, lexicon, lead)
    for method in course.methods:
        magnets.append(Magnet(method.id, link="," if flavoured or sides else ""))
    for tile in course.without:
        link = rng.choice([", sans", "mais sans"]) if tile is course.without[0] else "ni"
        magnets.append(evolve(_usual(tile, "fr"), link=link))
    return magnets


def _english_serving(serving: Serving) -> list[Magnet]:
    core = [_usual(serving.noun, "en")]
    if serving.of and not serving.noun.heap:
        core.insert(0, Magnet(serving.of.id))
    elif serving.of:
        core.append(evolve(_ingredient(serving, serving.of, "en"), link="of"))
    return _described(core, serving.adjectives, "en")


def _english_article(noun: Word, first_word: Word) -> str:
    if noun.mass or noun.usually_plural:
        return ""
    return "an" if first_word.vowel else "a"


def _english_course(course: Course, lexicon: Lexicon, palate: Palate, rng: Random) -> list[Magnet]:
    magnets = [Magnet(method.id) for method in course.methods if method.words["en"].goes_before]
    magnets += _english_serving(course.main)
    for side in course.sides:
        side_magnets = _english_serving(side)
        article = _english_article(side.noun.words["en"], word_of(side_magnets[0], lexicon))
        lead = "with" if side is course.sides[0] else "and"
        may_lie_under = side is course.sides[-1] and side.of is not None
        if may_lie_under and rng.choice(palate.side_links) == "on":
            lead = "on"
        magnets += _led_by(join_words(lead, article), side_magnets)
    for method in course.methods:
        if not method.words["en"].goes_before:
            magnets.append(Magnet(method.id, link="," if course.sides else ""))
    for tile in course.without:
        link = rng.choice([", no", "but no"]) if tile is course.without[0] else "and no"
        magnets.append(evolve(_usual(tile, "en"), link=link))
    return magnets
