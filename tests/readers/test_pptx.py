import pptx

from tests.readers.support import load_documents


def test_read_pptx_extracts_visible_text_in_slide_order(tmp_path):
    presentation = pptx.Presentation()
    presentation.core_properties.author = "Ann Lee"
    for title in ("Second", "Hidden", "First"):
        slide = presentation.slides.add_slide(presentation.slide_layouts[1])
        slide.shapes.title.text = title
        slide.element.set("show", str(int(title != "Hidden")))
    slide.placeholders[1].text = "a valid\vticket"
    slide.notes_slide.notes_text_frame.text = "Private note."
    slide.shapes.add_group_shape().shapes.add_textbox(0, 0, 9, 9).text = "Boats sail daily."
    slide.shapes.add_table(1, 1, 0, 0, 9, 9).table.cell(0, 0).text = "a cell"
    hidden_box, code_box = (slide.shapes.add_textbox(0, 0, 9, 9) for _ in range(2))
    hidden_box.text, code_box.text = "Private box.", "make all"
    hidden_box.element.nvSpPr.cNvPr.set("hidden", "1")
    code_box.text_frame.paragraphs[0].runs[0].font.name = "Consolas"
    slide_ids = presentation.element.sldIdLst
    slide_ids.insert(0, slide_ids[-1])
    presentation.save(tmp_path / "a.pptx")
    [document] = load_documents(tmp_path / "a.pptx")
    assert (document.title, document.author) == ("First", "Ann Lee")
    assert [(paragraph.page, paragraph.kind, paragraph.text) for paragraph in document.paragraphs] == [
        (1, "heading", "First"),
        (1, "item", "a valid ticket"),
        (1, "text", "Boats sail daily."),
        (1, "item", "a cell"),
        (2, "heading", "Second"),
    ]
