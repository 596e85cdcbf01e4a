"""Agreement, articles and elision. They shape how a menu reads, and never refuse one."""

from tablee.rules.toque.lexicon import Lexicon
from tablee.rules.toque.links import join_words
from tablee.rules.toque.menu import Dish, Magnet
from tablee.rules.toque.pack import FORMS, Role, Word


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
    return magnets[after if after is not None and leans_forward and touches(index, after) else before]


def form_of(dish: Dish, index: int, lexicon: Lexicon) -> str:
    """The gender and number in which a magnet shows, as one of FORMS."""
    magnet = noun = dish.magnets[index]
    if magnet.form:
        return magnet.form
    if lexicon.tiles[magnet.tile].role is Role.ADJECTIVE:
        noun = noun_for(dish, index, lexicon) or magnet
    return ("f" if word_of(noun, lexicon).feminine else "m") + (
        "p" if magnet.plural or is_plural(noun, lexicon) else "s"
    )


def shown_word(dish: Dish, index: int, lexicon: Lexicon) -> str:
    return word_of(dish.magnets[index], lexicon).forms[FORMS.index(form_of(dish, index, lexicon))]


def sentence(dish: Dish, lexicon: Lexicon) -> str:
    words = (join_words(magnet.link, shown_word(dish, index, lexicon)) for index, magnet in enumerate(dish.magnets))
    line = join_words(*words, dish.tail)
    return line[:1].upper() + line[1:]


def french_links(form: str, vowel: bool) -> dict[str, str]:
    """The links that bend to what follows, by their plain name, for a noun group of this form and first sound."""

    def bend(masculine: str, feminine: str, elided: str, plural: str) -> str:
        return plural if form[1] == "p" else elided if vowel else feminine if form[0] == "f" else masculine

    return {
        "de": "d'" if vowel else "de",
        "à": bend("au", "à la", "à l'", "aux"),
        "son": bend("son", "sa", "son", "ses"),
        "mon": bend("mon", "ma", "mon", "mes"),
        "leur": bend("leur", "leur", "leur", "leurs"),
        "le": bend("le", "la", "l'", "les"),
        "du": bend("du", "de la", "de l'", "des"),
        "un": "des" if form[1] == "p" else "une" if form[0] == "f" else "un",
    }


def suggested_links(dish: Dish, gap: int, lexicon: Lexicon) -> list[str]:
    """Chalk that fits the gap before this magnet, the likeliest first."""
    if gap == len(dish.magnets):
        return ["de", "à la", "au", "aux", "et", "…", "!"] if lexicon.lang == "fr" else ["of", "with", "and", "…", "!"]
    magnet = dish.magnets[gap]
    word, form = word_of(magnet, lexicon), form_of(dish, gap, lexicon)
    opens_noun_group = lexicon.tiles[magnet.tile].is_noun or any(
        noun_for(dish, gap, lexicon) is later and not later.link for later in dish.magnets[gap + 1 :]
    )
    if not opens_noun_group and gap:
        return ["et", "mais", "puis", ",", "ni"] if lexicon.lang == "fr" else ["and", "but", "then", ",", "nor"]
    if lexicon.lang == "en":
        one = "some" if form[1] == "p" or word.mass else "an" if word.vowel else "a"
        later = ["with", "and", "of", "in", "on", f"with {one}", "and its", ",", "without"]
        return later if gap else ["the", one, "my", "no"]
    link = french_links(form, word.vowel)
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
