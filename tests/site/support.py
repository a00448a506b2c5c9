"""Test data: a small dictionary, and an entry whose every section contains text with markup characters."""

import lxml.etree
import lxml.html
import pandas as pd

from slovnik.core.identity import compute_stable_id, get_entry_url
from slovnik.core.language import Stress
from slovnik.dictionary import model
from slovnik.dictionary.dictionary import Dictionary
from slovnik.exports import DOWNLOADS
from slovnik.site import RENDERERS, create_shell, render_entry_pages

MARKUP = "<script>alert(1)</script> {{ 7*7 }} **x** \"'&amp;"
CONTRACT = compute_stable_id("ru", "договор/NOUN")
RETIRED_PAGES = [
    model.RetiredPage("entries/moved.html", "договор", get_entry_url(CONTRACT)),
    model.RetiredPage("entries/gone.html", "", ""),
]
SENTENCES = [
    "Работник заключил трудовой договор {} раз.",
    "Стороны заключили новый договор {} раз.",
    "Стороны заключили мировое соглашение {} раз.",
    "Хороший человек увидел зелёную ёлку {} раз.",
    "Железная дорога пересекает широкую реку {} раз.",
    "Сервер получил новый IP-адрес {} раз.",
    "Компания купила хороший 3D-принтер {} раз.",
    "Старый ежевичный куст дал хороший урожай {} раз.",
]


def generate_text(numbers):
    return "\n\n".join(sentence.format(number) for number in numbers for sentence in SENTENCES)


def build_small_dictionary(create_pipeline):
    texts = {
        "Законы/a.txt": generate_text(range(2, 5)),
        "Законы/b.txt": generate_text(range(22, 25)),
        "R&D/c.txt": generate_text(range(32, 35)),
    }
    texts["Законы/empty.txt"] = ""
    texts["Законы/metadata.csv"] = "file,date\na.txt,1990\nb.txt,1992"
    texts["../curation/entries.yml"] = "IP-адрес: {status: accepted}\n3D-принтер: {status: accepted}"
    dictionary = create_pipeline(texts, title=MARKUP, profiles__queries=("заключили X",)).build_dictionary()
    links_by_text = {link.text: link for link in dictionary.links.values()}
    relations = [("договор", "synonym", "соглашение"), ("ёлка", "genus", "куст"), ("работник", "genus", "человек")]
    dictionary.relations = pd.DataFrame(
        [
            (links_by_text[source].id, source, relation, links_by_text[target].id, target, "pattern", 0.9)
            for source, relation, target in relations
        ],
        columns=["source_id", "source", "relation", "target_id", "target", "method", "confidence"],
    )
    dictionary.classes = (
        model.SemanticClass("class-1", MARKUP, (links_by_text["договор"], links_by_text["соглашение"])),
    )
    return dictionary


def build_complete_entry(dictionary):
    link = model.Link(MARKUP, dictionary.ids["соглашение/NOUN"])
    source = model.Source(dictionary.documents[0].id, MARKUP, MARKUP, "1999", "", MARKUP, 3)
    example = model.Example((MARKUP, " договор ", "длинное" * 12), source, True)
    scores = model.Scores(3.5, 9.25, 2.0, 40.0, 0.125, 11.0)
    collocations = tuple(
        model.Collocation(
            f"c{index}",
            f"договор {MARKUP}",
            MARKUP,
            link,
            "",
            20 - index,
            2,
            scores._replace(mi=index),
            MARKUP,
            example,
            index == 0,
        )
        for index in range(8)
    )
    case_parameter = model.Parameter(
        "Case",
        0.5,
        (model.ProfileValue("Gen", 9, 0.9, 0.3, 3, True), model.ProfileValue("Erg", 1, 0.1, 0.7, 0.1, False)),
    )
    form_parameter = model.Parameter("form", 0.2, (model.ProfileValue(MARKUP, 9, 0.9, 0.3, 3, True),))
    neighbors = (model.Neighbour(link, 0.5),)
    aligned_example = model.AlignedExample(example, (MARKUP, MARKUP, MARKUP))
    terminology = {
        "subject": MARKUP,
        "usage": MARKUP,
        "note": MARKUP,
        "synonyms": (model.Synonym(MARKUP, "deprecated", link.id),),
    }
    sense = model.Sense(
        1,
        (model.Definition(f"{MARKUP}.", None),),
        equivalents=(model.Equivalent("en", MARKUP, "preferred"), model.Equivalent(MARKUP, MARKUP, "deprecated")),
        **terminology,
    )
    return model.Entry(
        *(CONTRACT, "договор", "word", "NOUN", 21, 1234.5, 4, 3, (model.CorpusFrequency(MARKUP, 21, 1234.5),)),
        reviewed=True,
        stress=Stress("догово́р", "norm", ("до́говор",)),
        marked_stresses=(model.MarkedStress("до́говор", "догово́р", "also-recorded", 2),),
        grammar="Animacy=Inan|Gender=Masc|Strange=Odd",
        is_pos_edited=True,
        aspect_partners=(link,),
        context=example,
        abbreviations=(model.Link(MARKUP),),
        full_forms=(link,),
        definitions=(model.Definition(MARKUP, None), *(model.Definition(text, example) for text in (MARKUP, "Б."))),
        **terminology,
        equivalents=(model.Equivalent("en", MARKUP, is_automatic=True, frequency=3, example=aligned_example),),
        senses=(sense,),
        termhood=model.Termhood(1, 0.9, (MARKUP,)),
        headword_collocations=(collocations[1]._replace(id="c8", collocate=model.Link("")),),
        collocations=(
            model.CollocationGroup("amod", "head", MARKUP, collocations[:7], 30),
            model.CollocationGroup("obj", "dependent", "Глаголы", collocations[7:], 1),
        ),
        components=(link,),
        phrases=(link,),
        examples=(example,),
        forms=(
            model.WordForm(MARKUP, "Case=Nom|Number=Sing", 9),
            model.WordForm("догово́ров", "Case=Gen|Number=Plur", 5),
            model.WordForm(MARKUP, "Variant=Short", 1),
        ),
        variants=(
            model.Variant("договор", "preferred", "", 9, 0.9, (1, 0.5)),
            model.Variant(MARKUP, "typo", "", 1, 0.1, (0, 0.5)),
        ),
        profile=(case_parameter, model.Parameter("Strange", 0.1, case_parameter.values)),
        surroundings=(model.SlotProfile(-1, "ADJ", 9, "both", (case_parameter, form_parameter), (), (example,)),),
        government=(model.Government(link, "Loc", 5, 0.25, example), model.Government(None, "Inf", 5, 0.25, example)),
        related=(
            model.Related("broader", link, "pattern", 0.9, example, False),
            model.Related("part", link, "editor", 1, None, True),
        ),
        interchangeable=neighbors,
        characterising=neighbors,
        associated=neighbors,
        semantic_class=model.Link(MARKUP, "class-1"),
        timeline=(model.GroupFrequency("1990", 1, 10, False), model.GroupFrequency("1992", 20, 200, True)),
        facets=(model.FacetChart(MARKUP, (model.CorpusFrequency(MARKUP, 21, 1234.5),), 20),),
        trend=2,
    )


def parse_html(content):
    return lxml.html.fromstring(content.decode())


def render_all_files(dictionary, temp_directory, **site_overrides):
    settings = dictionary.settings.model_copy(
        update={"site": dictionary.settings.site.model_copy(update=site_overrides)}
    )
    configured_dictionary = Dictionary(settings, dictionary.results, dictionary.curation)
    shell = create_shell(configured_dictionary, temp_directory, DOWNLOADS)
    files = dict(file for renderer in RENDERERS for file in renderer(configured_dictionary, shell))
    return files | dict(render_entry_pages(configured_dictionary, shell, [build_complete_entry(dictionary)]))
