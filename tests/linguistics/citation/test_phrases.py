import numpy as np
import yaml

from slovnik.core.identity import normalize_text
from slovnik.linguistics.citation.phrases import build_citation_forms, get_surface_forms
from slovnik.query.occurrences import encode_spans
from tests.treebank_notation import format_conllu

PHRASES = {
    "база данных": "Базами/база/NOUN/Ins,Plur,Fem/0/root данных/данные/NOUN/Gen,Plur/1/nmod",
    "новые ножницы": "новыми/новый/ADJ/Ins,Plur/2/amod ножницами/ножницы/NOUN/Ins,Plur/0/root",
    "внешний IP-адрес": "внешнего/внешний/ADJ/Gen,Sing,Masc/2/amod IP-адреса/IP-адрес/NOUN/Gen,Sing,Masc/0/root",
    "Анна Каренина": "Анны/Анна/PROPN/Gen,Sing,Fem/0/root Карениной/Каренина/PROPN/Gen,Sing,Fem/1/flat:name",
    "вступить в силу": "вступил/вступить/VERB/Fin/0/root в//ADP//3/case силу/сила/NOUN/Acc,Sing/1/obl",
    "за счёт": "За/за/ADP//2/case счет/счёт/NOUN/Acc,Sing/0/root",
    "установленное законом правило": (
        "установленного/установить/VERB/Part,Pass,Gen,Sing,Neut/3/amod законом/закон/NOUN/Ins,Sing,Masc/1/obl "
        "правила/правило/NOUN/Gen,Sing,Neut/0/root"
    ),
}


def test_build_citation_forms_inflects_head_and_agreeing_words(create_pipeline):
    pipeline = create_pipeline({"a.conllu": format_conllu(PHRASES.values())})
    shard = pipeline.corpus.load_shard(0)
    spans = encode_spans(shard, shard.bounds[:-1], shard.bounds[1:] - 2)
    assert build_citation_forms(pipeline.corpus, spans[:, np.newaxis].tolist(), pipeline.workers) == list(PHRASES)
    assert get_surface_forms(pipeline.corpus, spans[[2, 0]]) == ["внешнего IP-адреса", "Базами данных"]
    assert build_citation_forms(pipeline.corpus, [], pipeline.workers) == get_surface_forms(pipeline.corpus, []) == []


def test_build_citation_forms_matches_reported_terms(create_pipeline, shared):
    failing_indices = set()
    for index, case in enumerate(yaml.safe_load((shared / "cases.yml").read_bytes())["terms"]):
        pipeline = create_pipeline(case["text"], language=case.get("lang", "ru"), min_frequency=1)
        if normalize_text(case["term"]) not in set(map(normalize_text, pipeline.get_terms().load().terms["text"])):
            failing_indices.add(index)
    assert failing_indices == set()
