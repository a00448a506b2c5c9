import pytest

from tests.treebank_notation import find_pairs

RUSSIAN_CASES = {
    ("железная дорога", "amod"): "железной/железный/ADJ/Ins,Sing,Fem/2/amod дорогой/дорога/NOUN/Ins,Sing,Fem/0/root",
    ("карие глаза", "amod"): "карих/карий/ADJ/Gen,Plur/2/amod глаз/глаз/NOUN/Gen,Plur,Masc/0/root",
    ("высшее образование", "amod"): (
        "высшего/высший/ADJ/Gen,Sing,Neut/2/amod образования/образование/NOUN/Gen,Sing,Neut/0/root"
    ),
    ("тёмная ночь", "amod"): "Темную/тёмный/ADJ/Acc,Sing,Fem/2/amod ночь//NOUN/Acc,Sing,Fem/0/root",
    ("Чёрное море", "amod"): (
        "у//ADP//3/case Черного/чёрный/ADJ/Gen,Sing,Neut/3/amod моря/море/NOUN/Gen,Sing,Neut/0/root"
    ),
    ("играть роль", "obj"): "роль//NOUN/Acc,Sing,Fem/3/obj он//PRON/Nom/3/nsubj играл/играть/VERB/Fin,Act/0/root",
    ("подписать бумагу", "obj"): (
        "бумага//NOUN/Nom,Sing,Fem/2/nsubj:pass подписана/подписать/VERB/Part,Pass,Short,Sing,Fem/0/root"
    ),
    ("оказывать услуги", "obj"): "оказывал/оказывать/VERB/Fin,Act/0/root услуги/услуга/NOUN/Acc,Plur,Fem/1/obj",
    ("не сводить глаз", "obj"): "не//PART//2/advmod сводил/сводить/VERB/Fin,Act/0/root глаз//NOUN/Gen,Plur,Masc/2/obj",
    ("достигнуть цели", "obj"): "достиг/достигнуть/VERB/Fin,Act/0/root цели/цель/NOUN/Gen,Sing,Fem/1/obj",
    ("застрахованное лицо", "amod"): (
        "застрахованного/застраховать/VERB/Part,Pass,Gen,Sing,Neut/2/amod лица/лицо/NOUN/Gen,Sing,Neut/0/root"
    ),
    ("дождь идёт", "nsubj"): "шел/идти/VERB/Fin,Imp,Sing,Masc/0/root дождь//NOUN/Nom,Sing,Masc/1/nsubj",
    ("зима пришла", "nsubj"): "зима//NOUN/Nom,Sing,Fem/2/nsubj придет/прийти/VERB/Fin,Perf,Sing/0/root",
    ("вступить в силу", "obl:в:Acc"): (
        "вступил/вступить/VERB/Fin/0/root в//ADP//3/case силу/сила/NOUN/Acc,Sing,Fem/1/obl"
    ),
    ("видеть во сне", "obl:в:Loc"): "во/в/ADP//2/case сне/сон/NOUN/Loc,Sing,Masc/3/obl видел/видеть/VERB/Fin/0/root",
    ("заключаться в письменной форме", "obl:в:Loc"): (
        "заключается/заключаться/VERB/Fin,Mid/0/root в//ADP//4/case письменной/письменный/ADJ/Loc,Sing,Fem/4/amod "
        "форме/форма/NOUN/Loc,Sing,Fem/1/obl"
    ),
    ("нести ответственность за вред", "obl:за:Acc"): (
        "несет/нести/VERB/Fin,Act/0/root ответственность//NOUN/Acc,Sing,Fem/1/obj за//ADP//4/case "
        "вред//NOUN/Acc,Sing,Masc/1/obl"
    ),
    ("предусмотренный законом", "obl:Ins"): (
        "предусмотренных/предусмотреть/VERB/Part,Pass,Gen,Plur/0/root законом/закон/NOUN/Ins,Sing,Masc/1/obl"
    ),
    ("база данных", "nmod:Gen"): "базой/база/NOUN/Ins,Sing,Fem/0/root данных/данные/NOUN/Gen,Plur/1/nmod",
    ("широко известный", "advmod"): "широко//ADV//2/advmod известна/известный/ADJ/Short,Sing,Fem/0/root",
    ("обязан уплатить", "xcomp"): "обязана/обязанный/ADJ/Short,Sing,Fem/0/root уплатить//VERB/Inf/1/xcomp",
    ("права и обязанности", "conj"): (
        "прав/право/NOUN/Gen,Plur,Neut/0/root и//CCONJ//3/cc обязанностей/обязанность/NOUN/Gen,Plur,Fem/1/conj"
    ),
}
ENGLISH_CASES = {
    ("wind turbine", "compound"): "Wind/wind/NOUN/Sing/2/compound turbine//NOUN/Sing/0/root",
    ("play a role", "obj"): "played/play/VERB/Fin/0/root an/a/DET//4/det odd//ADJ//4/amod role//NOUN/Sing/1/obj",
    ("speed varies", "nsubj"): "speed//NOUN/Sing/2/nsubj varied/vary/VERB/Fin/0/root",
    ("depend on location", "obl:on"): "depends/depend/VERB/Fin/0/root on//ADP//3/case location//NOUN/Sing/1/obl",
    ("carry out", "compound:prt"): "carries/carry/VERB/Fin/0/root out//ADP//1/compound:prt",
    ("set up camp", "obj"): "set//VERB/Fin/0/root up//ADP//1/compound:prt camp//NOUN/Sing/1/obj",
    ("widely used", "advmod"): "widely//ADV//2/advmod used/use/VERB/Part,Past/0/root",
    ("birds and bats", "conj"): "birds/bird/NOUN/Plur/0/root and//CCONJ//3/cc bats/bat/NOUN/Plur/1/conj",
}


@pytest.fixture(scope="module")
def citations(create_pipeline):
    tables = [
        find_pairs(create_pipeline, [*cases.values()] * 3, language=language)
        for language, cases in (("ru", RUSSIAN_CASES), ("en", ENGLISH_CASES))
    ]
    return {pair for table in tables for pair in zip(table["text"], table["relation"], strict=True)}


@pytest.mark.parametrize("pair", [*RUSSIAN_CASES, *ENGLISH_CASES], ids=lambda pair: pair[1])
def test_build_pair_citations_returns_dictionary_form(citations, pair):
    assert pair in citations


def test_build_pair_citations_uses_placeholder_for_variable_attribute(create_pipeline):
    template = (
        "сказал/сказать/VERB/Fin/0/root {0}им/{0}ий/ADJ/Ins,Sing,Masc/3/amod голосом/голос/NOUN/Ins,Sing,Masc/1/obl"
    )
    assert "сказать каким-л. голосом" in set(
        find_pairs(create_pipeline, list(map(template.format, ("тих", "громк", "строг"))))["text"]
    )


@pytest.mark.parametrize(
    ("argument", "expected"),
    [
        ("за//ADP//4/case {}//NOUN/Acc,Inan/2/obl", "регистр отвечает за что-л."),
        ("за//ADP//4/case {}//NOUN/Acc,Anim/2/obl", "регистр отвечает за кого-л."),
        ("в//ADP//4/case {}//NOUN/Acc,Inan/2/obl", "регистр отвечает во что-л."),
        ("{}//NOUN/Dat,Inan/2/iobj", "регистр отвечает чему-л."),
        ("{}//NOUN/Acc,Inan/2/obj", "регистр отвечает что-л."),
        ("после//ADP//4/case {}//NOUN/Gen,Inan/2/obl", "регистр отвечает"),
    ],
)
def test_build_pair_citations_appends_required_argument_to_subject(create_pipeline, argument, expected):
    template = f"регистр//NOUN/Nom,Sing,Masc/2/nsubj отвечает/отвечать/VERB/Fin,Imp,Sing/0/root {argument}"
    pairs = find_pairs(create_pipeline, list(map(template.format, ("сброс", "ввод", "вывод"))))
    assert pairs.loc[pairs["relation"] == "nsubj", "text"].item() == expected
