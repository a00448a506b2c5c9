from tests.readers.support import PARAGRAPH, create_docx, create_odt, create_run, load_documents, load_texts
from tests.support import write_files


def test_remove_hidden_docx_clears_hidden_content(tmp_path):
    styles = (
        '<w:style w:styleId="Base"><w:rPr><w:vanish/></w:rPr></w:style>'
        '<w:style w:styleId="Derived"><w:basedOn w:val="Base"/></w:style>'
        '<w:style w:styleId="Title"><w:name w:val="Title"/></w:style>'
    )
    hidden_run = create_run("Тайна.")
    body = f"""
        <w:p><w:pPr><w:pStyle w:val="Title"/></w:pPr>{create_run("Мосты")}{create_run(" тайна", "<w:vanish/>")}</w:p>
        <w:p><w:pPr><w:pStyle w:val="Derived"/></w:pPr>
            {hidden_run}{create_run(PARAGRAPH, '<w:vanish w:val="0"/>')}</w:p>
        <w:p>{create_run("Тайна.", '<w:rStyle w:val="Derived"/>')}<w:r><w:footnoteReference w:id="1"/></w:r></w:p>
        <w:p><w:r><w:rPr><w:vanish/></w:rPr><w:footnoteReference w:id="2"/></w:r></w:p>
        <w:p><w:del><w:r><w:footnoteReference w:id="3"/></w:r></w:del></w:p>
        <w:tbl><w:tr><w:trPr><w:hidden/></w:trPr><w:tc><w:p>{hidden_run}</w:p></w:tc></w:tr></w:tbl>
        <w:p><w:r><w:anchor><w:docPr hidden="1"/>
            <w:txbxContent><w:p>{hidden_run}</w:p></w:txbxContent></w:anchor></w:r></w:p>
    """
    notes = enumerate([create_run("Это сноска."), hidden_run, hidden_run], 1)
    footnotes = "".join(f'<w:footnote w:id="{note_id}"><w:p>{run}</w:p></w:footnote>' for note_id, run in notes)
    path = write_files(tmp_path, {"a.docx": create_docx(body, styles, footnotes)}) / "a.docx"
    assert load_texts(path) == [PARAGRAPH, "Это сноска."]
    assert load_documents(path)[0].title == "Мосты"


def test_remove_hidden_docx_clears_run_without_hidden_styles(tmp_path):
    body = f"<w:p>{create_run(PARAGRAPH)}{create_run(' Тайна.', '<w:vanish/>')}</w:p>"
    assert load_texts(write_files(tmp_path, {"a.docx": create_docx(body)}) / "a.docx") == [PARAGRAPH]


def test_remove_hidden_odt_clears_hidden_content(tmp_path):
    styles = '<style name="A"><text-properties display="none"/></style><style name="B" parent-style-name="A"/>'
    body = """
        <p>Поезд <span style-name="B">тайно </span>идёт <hidden-text>тайно </hidden-text>по мосту.</p>
        <p style-name="A">Тайна.</p><section display="none"><p>Тайна.</p></section>
        <p><hidden-paragraph is-hidden="true"/>Тайна.</p>
        <table-row visibility="collapse"><table-cell><p>Тайна.</p></table-cell></table-row>
    """
    assert load_texts(write_files(tmp_path, {"a.odt": create_odt(body, styles)}) / "a.odt") == [PARAGRAPH]
