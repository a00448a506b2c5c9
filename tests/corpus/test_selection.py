from tests.corpus.support import FOOTER, LAW_SENTENCE, RAILWAY_SENTENCE


def list_sentences(corpus):
    return [text for shard in corpus.iter_shards() for text in shard.sentences.text.to_pylist()]


def test_select_paragraphs_counts_duplicates_and_boilerplate_once(create_pipeline):
    corpus = create_pipeline(
        f"{LAW_SENTENCE}\n\nДа.\n\n{FOOTER}",
        f"{RAILWAY_SENTENCE}\n\nДа.\n\n{FOOTER}",
        f"{LAW_SENTENCE}\n\nДа.\n\n{FOOTER}",
    ).corpus
    assert list_sentences(corpus) == [LAW_SENTENCE, "Да.", FOOTER, RAILWAY_SENTENCE, "Да."]
    assert corpus.files["status"].tolist() == ["read", "read", "duplicate"]
    assert corpus.files["repeated_words"].tolist() == [0, 7, 15]
    assert "000.txt" in corpus.files["reason"][2]


def test_select_paragraphs_caps_repeated_short_line(create_pipeline):
    corpus = create_pipeline(*(f"Поезд номер {index} ушёл.\n\nЧитайте также." for index in range(40))).corpus
    assert list_sentences(corpus).count("Читайте также.") == 12


def test_select_paragraphs_reports_and_skips_invalid_files(create_pipeline):
    english_text = "The parties conclude the contract in writing, and each of them keeps a copy of it."
    corpus = create_pipeline(
        {"a.txt": LAW_SENTENCE, "empty.txt": "", "en.txt": english_text, "photo.txt": bytes(range(256)) * 9}
    ).corpus
    assert dict(zip(corpus.files["name"], corpus.files["status"], strict=True)) == {
        "a.txt": "read",
        "empty.txt": "unreadable",
        "en.txt": "foreign",
        "photo.txt": "unreadable",
    }
    assert list_sentences(corpus) == [LAW_SENTENCE]
