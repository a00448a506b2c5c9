"""Training sentences for Russian verbs that share a present-tense form, such as «стоит» of «стоить» and «стоять».

The treebanks have too few of them. Their past-tense forms differ, so a sentence of raw text with «стоил» or «стоял»
becomes an example of «стоит» with a known lemma. The other tokens stay unannotated and add nothing to the loss.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from slovnik.core.tags import parse_features
from slovnik.languages import get_language
from slovnik.nlp.sentence_splitter import split_sentences
from training.annotation.treebanks import Sentence, Token

_MIN_LEMMA_COUNT = 5
_MAX_SENTENCE_LENGTH = 30


def find_homograph_substitutes(sentences: Iterable[Sentence]) -> dict[str, Token]:
    """Map past-tense forms to the ambiguous third-person form that has the same lemma and number in `sentences`."""
    verb_counts = Counter(
        (token.form.lower(), token.lemma, token.features)
        for sentence in sentences
        for token in sentence
        if token.pos == "VERB" and "Aspect=Imp" in token.features and "Mood=Ind" in token.features
    )
    lemma_counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    past_forms: dict[tuple[str, str], list[str]] = defaultdict(list)
    for (form, lemma, feature_text), count in verb_counts.items():
        features = parse_features(feature_text)
        if features.get("Tense") == "Past":
            past_forms[lemma, features.get("Number", "")].append(form)
        elif features.get("Person") == "3":
            lemma_counts[form, features.get("Number", "")][lemma] += count
    substitutes: dict[str, Token] = {}
    for (form, number), counts in lemma_counts.items():
        # A reflexive form is also annotated as the passive of the plain verb, which is no second lemma.
        lemmas = [
            lemma
            for lemma, count in counts.items()
            if count >= _MIN_LEMMA_COUNT and lemma.endswith("ся") == form.endswith("ся")
        ]
        for lemma in lemmas if len({lemma.replace("ё", "е") for lemma in lemmas}) > 1 else []:
            substitutes |= dict.fromkeys(past_forms[lemma, number], Token(form, lemma, "VERB", "", -1, ""))
    return substitutes


def build_homograph_sentences(substitutes: dict[str, Token], paragraphs: Sequence[str]) -> list[Sentence]:
    """Return sentences of `paragraphs` with `substitutes` applied, equally many for each lemma of a homograph."""
    pattern = re.compile("|".join(substitutes))
    table = split_sentences([text for text in paragraphs if pattern.search(text)], get_language("ru"))
    tokens = [substitutes.get(spelling) or Token(spelling, "", "", "", -1, "") for spelling in table.spellings]
    examples: dict[str, dict[str, list[Sentence]]] = defaultdict(lambda: defaultdict(list))
    for form_ids in np.split(table.form, table.bounds[1:-1]):
        sentence = [tokens[form_id] for form_id in form_ids.tolist()]
        verbs = [token for token in sentence if token.lemma]
        if len(verbs) == 1 and len(sentence) <= _MAX_SENTENCE_LENGTH:
            examples[verbs[0].form][verbs[0].lemma].append(sentence)
    return [
        sentence
        for sentences_by_lemma in examples.values()
        for group in zip(*sentences_by_lemma.values(), strict=False)
        for sentence in group
    ]
