import pptx


def test_slides_give_titles_points_and_notes_with_their_numbers(split, tmp_path):
    file = pptx.Presentation()
    slides = [file.slides.add_slide(file.slide_layouts[min(n, 1)]) for n in range(4)]
    texts = [("Mills", "Ann Lee"), ("Draft", "Hidden."), ("Wall", "Stone\vand lime"), ("Use", "")]
    for slide, (title, body) in zip(slides, texts, strict=True):
        slide.shapes.add_textbox(0, 0, 9, 9).text = "The Mill Trust."
        slide.shapes.title.text, slide.placeholders[1].text = title, body
    slides[1].element.set("show", "0")
    slides[2].notes_slide.notes_text_frame.text = "Masons laid it."
    code = slides[3].placeholders[1].text_frame.paragraphs[0].add_run()
    code.text, code.font.name = "run(mill)", "Consolas"
    slides[3].shapes.add_textbox(0, 0, 9, 9).text = "mill {\vturn(); }"
    slides[3].shapes.add_table(1, 1, 0, 0, 9, 9).table.cell(0, 0).text = "4,000"
    file.save(tmp_path / "a.pptx")

    sentences = split("a.pptx")
    assert {s.role for s in sentences if s.text == "The Mill Trust."} == {"boilerplate"}
    assert [(s.page, s.role, s.text) for s in sentences if s.role != "boilerplate"] == [
        (1, "title", "Mills"),
        (1, "meta", "Ann Lee"),
        (3, "heading", "Wall"),
        (3, "item", "Stone and lime"),
        (3, "prose", "Masons laid it."),
        (4, "heading", "Use"),
        (4, "code", "run(mill)"),
        (4, "code", "mill { turn(); }"),
        (4, "table", "4,000"),
    ]
