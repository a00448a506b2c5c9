"""Accessors for the result tables of the profile stage."""

CONFIGURED_QUERIES = ("вне X", "не до X")


def select_rows(pipeline, table_name, lemma):
    """Return the rows about the headword `lemma` in the field `table_name` of `Profiles`."""
    rows = getattr(pipeline.get_profiles().load(), table_name)
    [word_id] = pipeline.corpus.words.index[pipeline.corpus.words["lemma"] == lemma]
    if table_name == "values":
        return rows[(rows["item"] == word_id) & (rows["subject"] != "query")]
    return rows[rows["word"] == word_id]
