"""Agreement, articles and elision. They shape how a menu reads, and never refuse one."""

from tablee.games.toque.rules.lexicon import Lexicon
from tablee.games.toque.rules.menu import Dish, Magnet
from tablee.games.toque.rules.pack import FORMS, Role, Word


def word_of(magnet: Magnet, lexicon: Lexicon) -> Word:
    return lexicon.word(magnet.tile)


def is_plural(magnet: Magnet, lexicon: Lexicon) -> bool:
    return magnet.plural or word_of(magnet, lexicon).always_plural


def noun_for(dish: Dish, index: int, lexicon: Lexicon) -> Magnet | None:
    """The noun that the adjective at this place describes."""
    magnets = dish.magnets
    nouns = [place for place, magnet in enumerate(magnets) if lexicon.tiles[magnet.tile].is_noun]
    before = max((place for place in nouns if place < index), default=None)
    after = min((place for place in nouns if place > index), default=None)

    def touches(first: int, last: int) -> bool:
        return not any(magnet.link for magnet in magnets[first + 1 : last + 1])

    if before is None:
        return None if after is None else magnets[after]
    leans_forward = word_of(magnets[index], lexicon).goes_before or not touches(before, index)
    if after is not None and leans_forward and touches(index, after):
        return magnets[after]
    return magnets[before]


def form_of(dish: Dish, index: int, lexicon: Lexicon) -> str:
    """The gender and number in which a magnet shows, as one of FORMS."""
    magnet = noun = dish.magnets[index]
    if magnet.form:
        return magnet.form
    if lexicon.tiles[magnet.tile].role is Role.ADJECTIVE:
        noun = noun_for(dish, index, lexicon) or magnet
    gender = "f" if word_of(noun, lexicon).feminine else "m"
    number = "p" if magnet.plural or is_plural(noun, lexicon) else "s"
    return gender + number


def shown_word(dish: Dish, index: int, lexicon: Lexicon) -> str:
    return word_of(dish.magnets[index], lexicon).forms[FORMS.index(form_of(dish, index, lexicon))]


def french_links(form: str, vowel: bool) -> dict[str, str]:
    """The links that bend to what follows, by their plain name, for a noun group of this form and first sound."""

    def bend(masculine: str, feminine: str, elided: str, plural: str) -> str:
        if form[1] == "p":
            return plural
        if vowel:
            return elided
        return feminine if form[0] == "f" else masculine

    return {
        "de": "d'" if vowel else "de",
        "à": bend("au", "à la", "à l'", "aux"),
        "son": bend("son", "sa", "son", "ses"),
        "mon": bend("mon", "ma", "mon", "mes"),
        "ton": bend("ton", "ta", "ton", "tes"),
        "leur": bend("leur", "leur", "leur", "leurs"),
        "le": bend("le", "la", "l'", "les"),
        "du": bend("du", "de la", "de l'", "des"),
        "un": {"ms": "un", "fs": "une", "mp": "des", "fp": "des"}[form],
    }


def _bending_links(form: str, lang: str, *, vowel: bool, mass: bool) -> dict[str, str]:
    if lang == "fr":
        return french_links(form, vowel)
    if form[1] == "p" or mass:
        return {"a": "some"}
    return {"a": "an" if vowel else "a"}


def _opens_noun_group(dish: Dish, gap: int, lexicon: Lexicon) -> bool:
    return lexicon.tiles[dish.magnets[gap].tile].is_noun or any(
        noun_for(dish, gap, lexicon) is later and not later.link for later in dish.magnets[gap + 1 :]
    )


def agreeing_link(dish: Dish, gap: int, lexicon: Lexicon) -> str:
    """The chalk before this magnet, with its last article bent to fit."""
    link = dish.magnets[gap].link
    word = word_of(dish.magnets[gap], lexicon)
    lang = lexicon.lang
    endings = [
        (ending, name)
        for form in FORMS
        for vowel in (False, True)
        for name, ending in _bending_links(form, lang, vowel=vowel, mass=False).items()
        if f" {link}".endswith(f" {ending}")
    ]
    if not endings or not _opens_noun_group(dish, gap, lexicon):
        return link
    # `à la` is not `la`, and the singular of `des` is `un` unless the thing cannot be counted.
    likelier = "du" if word.mass else "un"
    ending, name = max(endings, key=lambda each: (len(each[0]), each[1] == likelier))
    bent = _bending_links(form_of(dish, gap, lexicon), lang, vowel=word.vowel, mass=word.mass)
    return link.removesuffix(ending) + bent[name]


def suggested_links(dish: Dish, gap: int, lexicon: Lexicon) -> list[str]:
    """Chalk that fits the gap before this magnet, the likeliest first."""
    if gap == len(dish.magnets):
        return ["de", "à la", "au", "aux", "et", "…", "!"] if lexicon.lang == "fr" else ["of", "with", "and", "…", "!"]
    magnet = dish.magnets[gap]
    word = word_of(magnet, lexicon)
    form = form_of(dish, gap, lexicon)
    if gap and not _opens_noun_group(dish, gap, lexicon):
        return ["et", "mais", "puis", ",", "ni"] if lexicon.lang == "fr" else ["and", "but", "then", ",", "nor"]
    link = _bending_links(form, lexicon.lang, vowel=word.vowel, mass=word.mass)
    if lexicon.lang == "en":
        one = link["a"]
        later = ["with", "and", "of", "in", "on", f"with {one}", "and its", ",", "without"]
        return later if gap else ["the", one, "my", "no"]
    if not gap:
        return [link["le"], link["un"], link["du"], "sans"]
    return [
        link["de"],
        link["à"],
        f"et {link['à']}",
        f"et {link['son']}",
        "et",
        f"sur {link['son']}",
        "en",
        ",",
        "sans",
    ]
