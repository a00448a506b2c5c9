"""A compact notation for annotated sentences: each word is form/lemma/POS/values/head/relation."""

CATEGORIES = {
    "Case": "Nom Gen Par Dat Acc Ins Loc",
    "Number": "Sing Plur",
    "Gender": "Masc Fem Neut",
    "Animacy": "Anim Inan",
    "VerbForm": "Fin Inf Part",
    "Voice": "Act Mid Pass",
    "Aspect": "Imp Perf",
    "Tense": "Past",
    "Variant": "Short",
}
CATEGORY_BY_VALUE = {value: name for name, values in CATEGORIES.items() for value in values.split()}


def format_conllu(sentences, document_name=""):
    """Append a unique token to each of the `sentences`, so that deduplication keeps them all."""
    blocks = []
    for index, sentence in enumerate(sentences):
        words = [*sentence.split(), f"§{document_name.replace('/', '')}{index}/§/SYM//1/dep"]
        lines = []
        for token_id, word in enumerate(words, 1):
            form, lemma, pos, values, head, relation = word.split("/")
            features = "|".join(sorted(f"{CATEGORY_BY_VALUE[value]}={value}" for value in values.split(",") if value))
            lines.append(
                "\t".join([str(token_id), form, lemma or form, pos, "_", features or "_", head, relation, "_", "_"])
            )
        blocks.append("\n".join(lines) + "\n\n")
    return "".join(blocks)


def format_amod_pair(adjective, noun, case="Nom"):
    return f"{adjective}//ADJ/Nom,Sing,Masc/2/amod {noun}//NOUN/{case},Sing,Masc/0/root"


def find_pairs(create_pipeline, *documents, **settings):
    """Return the collocation table of pre-annotated `documents`: lists of sentences, or one dict of them by name."""
    sentences_by_name = (
        documents[0]
        if isinstance(documents[0], dict)
        else {f"{index:03}": sentences for index, sentences in enumerate(documents)}
    )
    files = {f"{name}.conllu": format_conllu(sentences, name) for name, sentences in sentences_by_name.items()}
    return create_pipeline(files, **{"min_frequency": 1, **settings}).get_collocations().load().pairs
