"""Qualifiers that distinguish documents whose citations are identical."""

from slovnik.corpus.store import Corpus, cache_per_corpus


@cache_per_corpus
def get_document_qualifiers(corpus: Corpus) -> list[str]:
    """Return a qualifier for each row of `corpus.documents`, or "" if its title, author and date are unique.

    A qualifier is the file name, preceded by the corpus name if the file name is not unique either.
    """
    documents = corpus.documents
    names, titles = documents["name"], documents["title"]
    citations = documents[["author", "date"]].assign(title=titles.where(titles != "", names))
    corpus_names = documents["corpus"].map(dict(enumerate(corpus.names))).astype("str")
    names = names.mask(citations.assign(name=names).duplicated(keep=False), corpus_names + "/" + names)
    return list(names.where(citations.duplicated(keep=False), ""))
