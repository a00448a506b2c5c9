"""Training of the English lexicon and models on the treebank and on textbooks labelled by the teacher model."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import pairwise
from pathlib import Path

from slovnik.core.tags import join_features, parse_features
from slovnik.languages.en.lexicon import Lexicon, get_lexicon_key
from slovnik.languages.en.morphology import get_lexicon_readings
from slovnik.nlp.models import save_models
from slovnik.nlp.vocabulary import Vocabulary
from training.annotation.english_lexicon import build_lexicon
from training.annotation.english_paradigms import Paradigm, build_paradigms
from training.annotation.fit import SEED, Source, fit_models
from training.annotation.network import NetworkSettings
from training.annotation.perceptron import Hyperparameters
from training.annotation.texts import write_lexicon
from training.annotation.treebanks import Sentence, Token, read_treebank, write_treebank

_HYPERPARAMETERS = Hyperparameters("en", 1 << 21, 1 << 22, 1 << 21, min_lexical_frequency=12)
_NETWORK_SETTINGS = NetworkSettings(batch_word_count=700, dropout=0.15, word_dropout=0.2)
_MIN_NOUN_DOMINANCE = 5
_CONTRACTIONS = {"has": "'s", "had": "'d"}


def train_english(data_directory: Path, wordnet_directory: Path, cache_directory: Path, output_directory: Path) -> None:
    """Write the lexicon and the models to `output_directory`. Silver data is cached in `cache_directory`."""
    gold_sentences, held_out_sentences = split_treebank(data_directory)
    silver_path = cache_directory / "silver-textbooks.conllu"
    if not silver_path.exists():
        from training.annotation.silver import generate_silver_sentences

        cache_directory.mkdir(parents=True, exist_ok=True)
        write_treebank(list(generate_silver_sentences(data_directory, gold_sentences, SEED)), silver_path)
    paradigms = build_paradigms(wordnet_directory)
    noun_modifiers = find_noun_modifiers(paradigms, gold_sentences)
    gold_sentences, silver_sentences = (
        retag_noun_modifiers(sentences, noun_modifiers) for sentences in (gold_sentences, read_treebank(silver_path))
    )
    lexicon = build_lexicon(paradigms, gold_sentences, silver_sentences)
    models = fit_models(
        _NETWORK_SETTINGS,
        _HYPERPARAMETERS,
        [
            Source(gold_sentences, 11, 6),
            Source(contract_auxiliaries(gold_sentences), 2, 2),
            Source(_add_lemmas(silver_sentences, lexicon), 8, 3),
            Source(drop_articles_after_to(gold_sentences + silver_sentences), 3, 3),
        ],
        held_out_sentences,
        Vocabulary(partial(get_lexicon_readings, lexicon)),
    )
    write_lexicon(vars(lexicon), output_directory)
    save_models(models, output_directory)


def split_treebank(data_directory: Path) -> tuple[list[Sentence], list[Sentence]]:
    """Return the training sentences and the calibration sentences, which are a third of the dev part."""
    training_sentences, dev_sentences = (
        [
            [_simplify_token(token) for token in sentence]
            for sentence in read_treebank(data_directory / f"treebanks/en_ewt-ud-{split_name}.conllu")
        ]
        for split_name in ("train", "dev")
    )
    return training_sentences + [sentence for index, sentence in enumerate(dev_sentences) if index % 3], dev_sentences[
        ::3
    ]


def find_noun_modifiers(paradigms: Sequence[Paradigm], sentences: list[Sentence]) -> set[str]:
    """Return the words that are mainly nouns in `paradigms`, and that `sentences` have as adjectives only in `amod`."""
    frequencies = {(paradigm.lemma, paradigm.pos): paradigm.frequency for paradigm in paradigms}
    predicative_adjectives = {
        token.form.lower()
        for sentence in sentences
        for token in sentence
        if token.pos == "ADJ" and token.relation != "amod"
    }
    return {
        lemma
        for (lemma, pos), frequency in frequencies.items()
        if pos == "ADJ" and frequencies.get((lemma, "NOUN"), 0) >= _MIN_NOUN_DOMINANCE * (frequency + 1)
    } - predicative_adjectives


def retag_noun_modifiers(sentences: list[Sentence], noun_modifiers: set[str]) -> list[Sentence]:
    """Return `sentences` with the attributive uses of `noun_modifiers` as nouns: «mass loss», «quality control»."""
    return [
        [
            token._replace(pos="NOUN", features="Number=Sing", relation="compound")
            if (token.pos, token.relation) == ("ADJ", "amod") and token.form.lower() in noun_modifiers
            else token
            for token in sentence
        ]
        for sentence in sentences
    ]


def contract_auxiliaries(sentences: list[Sentence]) -> list[Sentence]:
    """Return copies of the `sentences` that have an auxiliary in `_CONTRACTIONS`, with that auxiliary contracted.

    The treebank has too few such contractions to show when «'s» and «'d» are forms of «have».
    """
    copies = (
        [
            token._replace(form=_CONTRACTIONS.get(token.form, token.form)) if token.pos == "AUX" else token
            for token in sentence
        ]
        for sentence in sentences
    )
    return [copy for copy, sentence in zip(copies, sentences, strict=True) if copy != sentence]


def drop_articles_after_to(sentences: list[Sentence]) -> list[Sentence]:
    """Return a copy of each of `sentences` that has the preposition «to» before an article, without that article.

    Before a bare noun that is also a verb, as in «leads to damage», only the governor shows that «to» is a preposition.
    The training text has few such examples.
    """
    return [
        [
            token._replace(head=token.head - (token.head > article_id))
            for token_id, token in enumerate(sentence, 1)
            if token_id != article_id
        ]
        for sentence in sentences
        for article_id, (preposition, article) in enumerate(pairwise(sentence), 2)
        if (preposition.form, preposition.pos) == ("to", "ADP")
        and "PronType=Art" in article.features
        and all(token.head != article_id for token in sentence)
    ]


def _add_lemmas(sentences: list[Sentence], lexicon: Lexicon) -> list[Sentence]:
    """Give each noun and verb in `sentences` the most probable lemma for its tag: «leaf», not «leave»."""

    @cache
    def find_lemma(form: str, pos: str, features: str) -> str:
        readings = lexicon.look_up_word(get_lexicon_key(form)) if pos in ("NOUN", "VERB") else []
        return next((lemma for lemma, tag, _ in readings if tag[:2] == (pos, features)), "")

    return [
        [token._replace(lemma=find_lemma(token.form, token.pos, token.features)) for token in sentence]
        for sentence in sentences
    ]


def _simplify_token(token: Token) -> Token:
    """Return `token` without the features that its form does not mark, such as the person of «worked»."""
    features = parse_features(token.features.replace("Number=Ptan", "Number=Plur").replace("Mood=Sub", "Mood=Ind"))
    dropped_features = ["Typo", "ExtPos", "Style", "NumForm"]
    if token.pos in ("VERB", "AUX") and not (token.form.lower().endswith("s") and features.get("Person") == "3"):
        dropped_features += ["Person", "Number"]
    retained_features = {name: value for name, value in features.items() if name not in dropped_features}
    # Clear the lemma of a typo, so that it does not enter the lexicon entry of a homographic word.
    lemma = "" if "Typo" in features and token.pos in ("NOUN", "VERB", "ADJ", "PROPN") else token.lemma
    if len(token.form) == 1 and "Abbr" in features and token.pos in ("NOUN", "NUM", "VERB"):
        lemma = ""  # In expository text, «m» is a unit or a variable, not «million».
    return token._replace(lemma=lemma, features=join_features(retained_features))
