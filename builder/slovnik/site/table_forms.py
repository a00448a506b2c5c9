"""The word forms by which the rows of a rank table are filtered."""

from collections import defaultdict
from collections.abc import Sequence

from slovnik.core.columns import get_rows, is_in
from slovnik.core.identity import get_key_pos, get_key_words
from slovnik.core.json_output import serialize_json
from slovnik.core.normalization import strip_accents
from slovnik.core.stems import Stem
from slovnik.dictionary.dictionary import Dictionary
from slovnik.dictionary.model import Link
from slovnik.site.search import tokenize_for_search


def serialize_link_forms(dictionary: Dictionary, links: Sequence[Link], keys: Sequence[str]) -> str:
    """Return JSON with the forms of the words of `links`, whose entry keys are `keys`.

    `links` lists each link's indices into `words`. A word is a list of [stem, index into `endings`].
    """
    form_table = dictionary.forms[is_in(dictionary.forms["id"], [link.id for link in links])]
    attested_forms = defaultdict(list)
    for entry_id, form in zip(form_table["id"].tolist(), form_table["form"].tolist(), strict=True):
        attested_forms[entry_id].append(form)
    pageless_forms = dict(get_rows(dictionary.pageless_words[["key", "forms"]]))
    word_indices: dict[tuple[Stem, ...], int] = {}
    link_words = []
    for link, key in zip(links, keys, strict=True):
        lemmas = tokenize_for_search(" ".join(get_key_words(key)))
        if len(lemmas) == 1:
            forms = list(pageless_forms.get(key) or attested_forms[link.id])
            words = [_add_missing_forms(dictionary.get_stems(lemmas[0], get_key_pos(key)), forms)]
        else:
            words = [tuple(dictionary.get_stems(lemma, "")) for lemma in lemmas]
        link_words.append([word_indices.setdefault(stems, len(word_indices)) for stems in words])
    ending_indices: dict[tuple[str, ...], int] = {}
    encoded_words = [
        [(stem.text, ending_indices.setdefault(stem.endings, len(ending_indices))) for stem in stems]
        for stems in word_indices
    ]
    return serialize_json({"endings": list(map(" ".join, ending_indices)), "words": encoded_words, "links": link_words})


def _add_missing_forms(stems: Sequence[Stem], forms: Sequence[str]) -> tuple[Stem, ...]:
    """Return `stems`, with a stem for each of `forms` that they do not generate."""
    missing_forms = {
        form
        for form in map(strip_accents, forms)
        if not any(form.startswith(text) and form[len(text) :] in endings for text, endings in stems)
    }
    return (*stems, *map(Stem, sorted(missing_forms)))
