from tests.analysis.profiles.support import select_rows


def test_iter_word_profiles_omits_constant_features(synthetic_pipeline):
    rows = select_rows(synthetic_pipeline, "values", "рук").query("slot == 0")
    assert set(rows["parameter"]) == {"Case", "Number"}
    assert rows.query("stable")["value"].tolist() == ["Ins"]
    assert select_rows(synthetic_pipeline, "grammar", "рук")["features"].tolist() == ["Animacy=Inan|Gender=Masc"]


def test_iter_word_profiles_omits_unmarked_value_and_invariable_word(create_pipeline):
    template = "1\t{}\t{}\tADV\t_\tDegree={}\t0\troot\t_\t_\n2\t{}\t_\tNUM\t_\t_\t1\tdep\t_\t_\n\n"
    tokens = [("никогда", "никогда", "Pos")] * 200 + [("более", "более", "Cmp")] * 40
    tokens += [("скорее", "скоро", "Cmp")] * 40 + [("скоро", "скоро", "Pos")] * 5
    text = "".join(template.format(*token, index) for index, token in enumerate(tokens))
    pipeline = create_pipeline({"synthetic/text.conllu": text})
    items = pipeline.get_profiles().load().values.query("subject == 'word'")["item"]
    assert set(pipeline.corpus.words["lemma"].take(items)) == {"скоро"}
