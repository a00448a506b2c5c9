from tests.treebank_notation import find_pairs


def test_extract_pair_events_counts_negated_and_passive_objects(create_pipeline):
    pairs = find_pairs(create_pipeline, [
        "читал/читать/VERB/Fin,Act/0/root книгу/книга/NOUN/Acc,Sing,Fem/1/obj",
        "не//PART//2/advmod читал/читать/VERB/Fin,Act/0/root книги/книга/NOUN/Gen,Sing,Fem/2/obj",
        "книгой/книга/NOUN/Ins,Sing,Fem/0/root читаемой/читать/VERB/Part,Pass,Ins,Sing,Fem/1/acl",
    ])  # fmt: skip
    assert pairs[["text", "relation", "frequency"]].to_numpy().tolist() == [["читать книгу", "obj", 3]]
