from slovnik.exports import sheets


def test_public_sheets_omit_rejected_equivalent(dictionary):
    tables = [sheets.build_entry_sheet(dictionary, include_rejected) for include_rejected in (True, False)]
    cells = [table.loc[table["headword"] == "дорога", "translation"].item() for table in tables]
    assert cells == ["en: way; street (rejected)", "en: way"]
    assert sheets.build_sense_sheet(dictionary, include_rejected=False)["sense"].tolist() == ["1", "2"]
