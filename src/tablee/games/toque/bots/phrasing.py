"""Writes servings and courses in French or in English."""

from attrs import evolve

from tablee.games.toque.bots.courses import COLOURS, Course, Serving
from tablee.games.toque.bots.pantry import Kind, is_heap, kind_of, setting_of
from tablee.games.toque.rules.grammar import form_of, french_links, word_of
from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.links import join_words
from tablee.games.toque.rules.menu import Dish, Magnet
from tablee.games.toque.rules.pack import Role, Tile

# By an adjective's main tag: size comes first, and colour last.
ENGLISH_ORDER = {"big": -1, "small": -1} | dict.fromkeys((*COLOURS, "shiny"), 1)
ENGLISH_ARTICLES = {"le": "the", "mon": "my", "ton": "your"}
FRENCH_ORIGINS = ("de ", "du ")  # "de la veille" stays by its noun
COUNTED = (Kind.CREATURE, Kind.THING)
Phrase = list[Magnet]


def led_by(link: str, phrase: Phrase) -> Phrase:
    return [evolve(phrase[0], link=join_words(link, phrase[0].link)), *phrase[1:]]


def course_phrase(course: Course, lexicon: Lexicon) -> Phrase:
    lang = lexicon.lang
    before = [method for method in course.methods if method.words[lang].goes_before]
    origins = [method for method in course.methods if method.words[lang].text.startswith(FRENCH_ORIGINS)][:1]
    phrase = [*_bare(before), *serving_phrase(course.main, lexicon), *_bare(origins)]
    phrase += _english_garnishes(course, lexicon) if lang == "en" else _french_garnishes(course, lexicon)
    is_long = bool(course.garnishes or course.main.of or origins)
    for method in course.methods:
        if method not in before + origins:
            phrase.append(Magnet(method.id, link="," if is_long else ""))
            is_long = True
    for setting in course.settings:
        first, *rest = setting_phrase(setting, lexicon)
        if course.garnishes:  # they have already said "with"
            first = evolve(first, link=first.link.replace("with", "and"))
        phrase += led_by("," if is_long else "", [first, *rest])
        is_long = True
    return phrase


def _bare(tiles: list[Tile]) -> Phrase:
    return [Magnet(tile.id) for tile in tiles]


def afterthought(adjective: Tile, course: Course, lexicon: Lexicon) -> Phrase:
    """An adjective that comes after a whole course agrees with its main noun, and not with the nearest."""
    if lexicon.lang != "fr":
        return _bare([adjective])
    noun = _usual(course.main.noun, "fr")
    return [Magnet(adjective.id, form=form_of(Dish((noun,)), 0, lexicon))]


def setting_phrase(setting: Serving, lexicon: Lexicon) -> Phrase:
    if setting.of:
        return led_by("sur" if lexicon.lang == "fr" else "on", noun_phrase(setting, "un", lexicon))
    magnet = setting_of(setting.noun, lexicon.lang)
    assert magnet
    return [magnet]


def noun_phrase(serving: Serving, article: str, lexicon: Lexicon) -> Phrase:
    """With an article, named in French: `un`, `le`, `mon`, `ton`, `de` or `à`. A creature then comes alone."""
    is_one = kind_of(serving.noun) in COUNTED and article in ("un", "le", "mon", "ton")
    phrase = serving_phrase(serving, lexicon, is_one=is_one, is_garnish=article == "à")
    if lexicon.lang == "fr":
        is_mass = serving.noun.words["fr"].mass and not is_one
        return _with_french_article(phrase, "du" if article == "un" and is_mass else article, lexicon)
    if article != "un":
        return led_by(ENGLISH_ARTICLES[article], phrase)
    if not is_one and (_is_english_mass(serving.noun) or serving.noun.words["en"].usually_plural):
        return phrase
    return led_by("an" if word_of(phrase[0], lexicon).vowel else "a", phrase)


def _is_english_mass(tile: Tile) -> bool:
    """A tart is "with lemon", but a fruit that the French count also comes as "a lemon" or "lemons"."""
    is_counted_fruit = "fruit" in tile.tags and not tile.words["fr"].mass
    return tile.words["en"].mass and not is_counted_fruit


def serving_phrase(serving: Serving, lexicon: Lexicon, *, is_one: bool = False, is_garnish: bool = False) -> Phrase:
    noun = Magnet(serving.noun.id) if is_one else _usual(serving.noun, lexicon.lang)
    if kind_of(serving.noun) is Kind.BODY and is_garnish:  # "à la tête" would be somebody's head
        noun = _heaped(serving.noun, "fr")
    return _french_serving(noun, serving, lexicon) if lexicon.lang == "fr" else _english_serving(noun, serving)


def _usual(tile: Tile, lang: str) -> Magnet:
    word = tile.words[lang]
    return Magnet(tile.id, plural=word.usually_plural and not word.always_plural)


def _heaped(food: Tile, lang: str) -> Magnet:
    """English menus say "with lobster" as if it were a mass, so only the French tells what can be counted."""
    is_counted = not food.words["fr"].mass and not food.words["fr"].always_plural
    if lang == "en" and _is_english_mass(food) and kind_of(food) not in COUNTED:
        return Magnet(food.id)
    return Magnet(
        food.id, plural=(is_counted or food.words[lang].usually_plural) and not food.words[lang].always_plural
    )


def _described(core: Phrase, adjectives: list[Tile], lang: str) -> Phrase:
    before = _bare([tile for tile in adjectives if tile.words[lang].goes_before])
    after = _bare([tile for tile in adjectives if not tile.words[lang].goes_before])
    after[1:] = [evolve(magnet, link="et" if lang == "fr" else "and") for magnet in after[1:]]
    return [*before, *core, *after]


def _with_french_article(phrase: Phrase, article: str, lexicon: Lexicon) -> Phrase:
    form = form_of(Dish(tuple(phrase)), 0, lexicon)
    return led_by(french_links(form, word_of(phrase[0], lexicon).vowel)[article], phrase)


def _french_serving(noun: Magnet, serving: Serving, lexicon: Lexicon) -> Phrase:
    """Nothing comes between a noun and its `de`, so there an adjective follows the filling."""
    if not serving.of:
        return _described([noun], serving.adjectives, "fr")
    connector = serving.noun.words["fr"].connector or "de"
    leading = [tile for tile in serving.adjectives if tile.words["fr"].goes_before]
    following = [tile for tile in serving.adjectives if tile not in leading]
    own = following[:1] if connector == "à" else []
    if is_heap(serving.noun):
        filling = _heaped(serving.of, "fr")
    else:
        filling = Magnet(serving.of.id) if kind_of(serving.noun) is Kind.BODY else _usual(serving.of, "fr")
    filled = _described([filling], following[len(own) :], "fr")
    return _described([noun], leading + own, "fr") + _with_french_article(filled, connector, lexicon)


def _french_garnishes(course: Course, lexicon: Lexicon) -> Phrase:
    phrase: Phrase = []
    is_flavoured = course.main.of is not None and course.main.noun.words["fr"].connector == "à"
    for garnish in course.garnishes:
        lead = ("et" if garnish is course.garnishes[-1] else ",") if is_flavoured else ""
        phrase += led_by(lead, noun_phrase(garnish, "à", lexicon))
        is_flavoured = True
    return phrase


def _english_serving(noun: Magnet, serving: Serving) -> Phrase:
    core = [noun]
    if serving.of and is_heap(serving.noun):
        core.append(evolve(_heaped(serving.of, "en"), link="of"))
    elif serving.of:
        core.insert(0, Magnet(serving.of.id))
    in_order = sorted(serving.adjectives, key=lambda tile: ENGLISH_ORDER.get(next(iter(tile.tags), ""), 0))
    return _described(core, in_order, "en")


def _english_garnishes(course: Course, lexicon: Lexicon) -> Phrase:
    phrase: Phrase = []
    for garnish in course.garnishes:
        is_counted = garnish.noun.role is Role.PART or not garnish.noun.words["en"].usually_plural
        needs_article = is_counted and (kind_of(garnish.noun) is Kind.THING or not garnish.noun.words["en"].mass)
        words = noun_phrase(garnish, "un", lexicon) if needs_article else serving_phrase(garnish, lexicon)
        phrase += led_by("and" if phrase else "with", words)
    return phrase
