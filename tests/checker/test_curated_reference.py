import json

from tests.checker.sample_corpus import CORPUS_TEXT
from tests.support import write_files


def test_build_curated_reference_applies_editor_decisions(run_cli, tmp_path):
    entries = """
скачок:
  collocations: {скачок цен: rejected}
творог: {stress: творОг}
производство: {stress: прОизводство}
шаурма: {variants: [шаверма]}
мальчик: {variants: [паренёк], synonyms: пацан (deprecated)}
матрац: {status: accepted}
контроллер диска: {variants: [дисковый контроллер]}
"""
    input_text = "Был сачок цен. Вот тво́рог и про́изводство. Я сыт шавермой. Вот матрац. Нет дискового контроллера."
    input_text += " Паренёк помог пацану."
    files = {"content/corpora/a/a.txt": CORPUS_TEXT, "content/curation/entries.yml": entries, "a.txt": input_text}
    write_files(tmp_path, files | {"site_config.yml": ""})
    rows = map(json.loads, run_cli("check", "a.txt", "--format", "jsonl").stdout.splitlines())
    assert [(row["text"], row["suggestion"]) for row in rows] == [
        ("тво́рог", "творо́г"),
        ("шавермой", "шаурмой"),
        ("дискового контроллера", "контроллера диска"),
        ("пацану", "мальчику"),
    ]
