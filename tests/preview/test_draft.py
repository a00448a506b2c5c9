import re
from itertools import count, takewhile

import pytest

from slovnik.preview import preview
from slovnik.preview.snapshot import SiteSnapshot
from tests.preview.support import RAIL
from tests.support import write_files


@pytest.mark.parametrize("corpus", ["rail", "more"])
def test_draft_shows_new_text_and_reuses_vectors(start_preview, project_directory, monkeypatch, corpus):
    monkeypatch.setattr(preview, "MIN_DRAFT_WORDS", 0)
    client, drafts, apply_draft = start_preview(is_review_mode=False), [], SiteSnapshot.apply_draft
    monkeypatch.setattr(
        SiteSnapshot, "apply_draft", lambda *arguments: drafts.append(apply_draft(*arguments)) or drafts[-1]
    )
    previous_dictionary, rail_path = client.dictionary, client.get_entry_path(RAIL)[1:]
    text = "Новая дрезина шла по ржавым рельсам. Дрезину сняли с ржавых рельсов. Ржавые рельсы не держат дрезину."
    write_files(project_directory, {f"content/corpora/{corpus}/new.txt": text})
    client.wait_until(lambda: "дрезина/NOUN" in client.dictionary.ids)
    assert client.dictionary.results.vectors is previous_dictionary.results.vectors
    pages = [snapshot.get_file(rail_path).decode() for snapshot in (*drafts, client.preview.snapshot)]
    assert len({re.search('class="frequency">.*?</p>', page)[0] for page in pages}) == 1
    assert ['id="related"' in page for page in pages] == [True, True, True]
    assert ["ржав" in page.partition('id="examples"')[0] for page in pages] == [False, True, True]

    assert previous_dictionary.phrase_ids
    for draft in drafts:
        new_entry_page = draft.get_file(client.get_entry_path("дрезина/NOUN")[1:]).decode()
        assert re.search("Новая <b>дрезина</b> шла|не держат <b>дрезину</b>", new_entry_page)
        assert draft.get_file(re.search('class="example".*?href="../(documents/[^"#]+)', new_entry_page)[1])
        search_index = b"".join(
            takewhile(bool, (draft.get_file(f"search/{shard_index}.js") for shard_index in count()))
        )
        entry_listings = map(draft.get_file, ("downloads/entries.csv", "alphabet/u0434.html", "tables/words-0.js"))
        assert all(
            client.dictionary.ids["дрезина/NOUN"].encode() in listing for listing in (search_index, *entry_listings)
        )
        assert all(phrase_id.encode() in search_index for phrase_id in previous_dictionary.phrase_ids.values())
        assert (
            len(draft.get_file("downloads/collocations.csv").splitlines()) == len(previous_dictionary.collocations) + 1
        )
