def get_triples(table):
    return set(zip(table["source_text"].str.lower(), table["relation"], table["target_text"].str.lower(), strict=True))
