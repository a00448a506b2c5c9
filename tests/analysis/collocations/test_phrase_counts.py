from slovnik.dictionary.evidence.counts import find_collocation_evidence, find_entry_evidence
from tests.dictionary.support import get_entry
from tests.support import read_sample_chapters

SUBJECTS = ["Суд", "Совет", "Директор", "Машинист", "Диспетчер", "Начальник", "Инженер", "Министр"]
ADVERBS = ["вчера", "быстро", "утром", "сразу", "ночью", "неохотно", "позже", "наконец"]


def test_adopt_pair_counts_includes_separated_and_inverted_uses(create_pipeline):
    files = {
        f"{index}.txt": f"{subject} {adverb} принял участие."
        for index, (subject, adverb) in enumerate(zip(SUBJECTS, ADVERBS, strict=True))
    }
    files["other.txt"] = "Участие в игре он принял охотно. Она приняла самое живое участие."
    pipeline = create_pipeline(files | read_sample_chapters(2))
    dictionary = pipeline.build_dictionary()
    entry = get_entry(dictionary, "принять участие")
    [row] = dictionary.collocations.query("text == 'принять участие'").itertuples()
    assert entry.frequency == row.frequency == 10
    hits = find_entry_evidence(dictionary, entry.id).hits
    assert hits.tolist() == find_collocation_evidence(dictionary, row.id).hits.tolist()
    phrases = pipeline.get_phrases().load()
    document_totals = phrases.by_document.to_pandas().groupby("item")["frequency"].sum()
    assert document_totals.tolist() == phrases.phrases["frequency"].tolist()
