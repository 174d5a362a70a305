import html
import json
import textwrap
import zipfile
from dataclasses import dataclass
from email.message import EmailMessage

import pytest

import holsum


@dataclass
class Article:
    """One text, and a writer for each format that surrounds it with the usual clutter."""

    title: str
    paragraphs: list

    def md(self, path):
        body = "\n\n".join(textwrap.fill(p, 72) for p in self.paragraphs)
        body = body.replace("Volunteers", "[*Volunteers*](https://example.org/v)")
        path.write_text(f"# {self.title}\n\n{body}\n\n<!-- A draft. -->\n", "utf-8")

    def html(self, path):
        body = "".join(f"<p>{html.escape(textwrap.fill(p, 60))}</p>" for p in self.paragraphs)
        path.write_text(
            f"<!DOCTYPE html><title>News</title><nav><a href=/>Home</a></nav><h1>{self.title}</h1>"
            f"{body}<footer>All rights are reserved.</footer>",
            "utf-8",
        )

    def docx(self, path):
        import docx

        file = docx.Document()
        file.sections[0].header.paragraphs[0].text = "The county's weekly paper."
        file.add_heading(self.title, 0)
        for paragraph in self.paragraphs:
            file.add_paragraph(paragraph)
        file.save(str(path))

    def rst(self, path):
        body = "\n\n".join(textwrap.fill(p, 72) for p in self.paragraphs)
        path.write_text(f"{self.title}\n{'=' * 99}\n\n.. A draft.\n\n{body}\n", "utf-8")

    def ipynb(self, path):
        sources = [f"# {self.title}", *self.paragraphs]
        cells = [{"cell_type": "markdown", "source": [source]} for source in sources]
        path.write_text(json.dumps({"cells": cells, "nbformat": 4}, indent=1), "utf-8")

    def eml(self, path):
        message = EmailMessage()
        message["From"], message["Subject"] = "Ann <ann@example.org>", f"Re: {self.title}"
        message.set_content("\n\n".join([*self.paragraphs, "Tom wrote:\n> Any news?"]))
        path.write_bytes(message.as_bytes())

    def odt(self, path):
        body = "".join(f"<text:p>{html.escape(p)}</text:p>" for p in self.paragraphs)
        _write_odt(path, f"<text:h>{self.title}</text:h>{body}")

    def epub(self, path):
        chapters = [f"<p>{html.escape(p)}</p>" for p in self.paragraphs]
        _write_epub(path, [f"<h1>{self.title}</h1>", *chapters])

    def pptx(self, path):
        import pptx

        file = pptx.Presentation()
        file.slides.add_slide(file.slide_layouts[0]).shapes.title.text = self.title
        for paragraph in self.paragraphs:
            file.slides.add_slide(file.slide_layouts[1]).placeholders[1].text = paragraph
        file.save(str(path))

    def pdf(self, path):
        from fpdf import FPDF

        class Paper(FPDF):
            def header(self):
                self.set_font("Helvetica", size=11)
                self.cell(0, 14, "The County Weekly", new_x="LMARGIN", new_y="NEXT")

            def footer(self):
                self.set_y(-15)
                self.cell(0, 10, f"Page {self.page_no()} of {{nb}}", align="C")

        file = Paper(format=(120, 120))
        file.add_page()
        file.set_font("Helvetica", "B", 18)
        file.multi_cell(0, 8, self.title, new_x="LMARGIN")
        file.set_font("Times", size=11)
        for paragraph in self.paragraphs:
            file.ln(3)
            file.multi_cell(0, 5, paragraph, new_x="LMARGIN")
        assert file.page_no() > 2
        file.output(path)

    def srt(self, path, header="", comma=","):
        cues = [cue for paragraph in self.paragraphs for cue in textwrap.wrap(paragraph, 70)]
        times = [f"00:{n // 20:02}:{n % 20 * 3:02}{comma}000" for n in range(len(cues) + 1)]
        path.write_text(
            header
            + "".join(
                f"{n + 1}\n{times[n]} --> {times[n + 1]}\n<i>{textwrap.fill(cue, 40)}</i>\n\n"
                for n, cue in enumerate(cues)
            ),
            "utf-8",
        )

    def vtt(self, path):
        self.srt(path, "WEBVTT\n\nNOTE Made for the test.\n\n", ".")


@pytest.fixture
def article(english):
    title, *paragraphs = english.read_text("utf-8").split("\n\n")
    return Article(title, [" ".join(paragraph.split()) for paragraph in paragraphs])


@pytest.fixture(scope="session")
def lines():
    """A source's sentences, each on one line, and its headings after a #."""

    def split(source, language="en"):
        sentences = holsum.split(source, language)
        return ["# " * s.heading + " ".join(s.text.split()) for s in sentences]

    return split


@pytest.fixture
def split(tmp_path):
    """The sentences of a file with this name, and with this content unless it exists."""

    def write(name, content=None, **options):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return holsum.split(tmp_path / name, "en", **options)

    return write


@pytest.fixture
def read(split):
    """The same sentences, each on one line: headings after a #, and other roles but prose named."""

    def marked(name, content=None):
        marks = {"prose": "", "title": "# ", "heading": "# "}
        sentences = split(name, content)
        return [marks.get(s.role, f"{s.role}: ") + " ".join(s.text.split()) for s in sentences]

    return marked


@pytest.fixture(scope="session")
def write_odt():
    return _write_odt


@pytest.fixture(scope="session")
def write_epub():
    return _write_epub


def _write_zip(path, parts):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content, None if name == "mimetype" else zipfile.ZIP_DEFLATED)
    return path


def _write_odt(path, body, styles="", more=None):
    prefixes = ("office", "text", "style", "table", "draw", "fo", "xlink")
    namespaces = " ".join(f'xmlns:{prefix}="urn:{prefix}"' for prefix in prefixes)
    content = (
        f"<office:document-content {namespaces}><office:automatic-styles>{styles}"
        f"</office:automatic-styles><office:body><office:text>{body}</office:text></office:body>"
        "</office:document-content>"
    )
    parts = {"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content}
    return _write_zip(path, parts | (more or {}))


def _write_epub(path, chapters, title="", guide="", more=None):
    """The chapters are stored in reverse, so that only the spine has their order."""
    numbers = range(len(chapters))
    items = "".join(f'<item id="c{n}" href="text/part%20{n}.xhtml"/>' for n in numbers)
    spine = "".join(f'<itemref idref="c{n}"/>' for n in numbers)
    parts = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container><rootfile full-path="book/a.opf"/></container>',
        "book/a.opf": f"<package><metadata><title>{title}</title></metadata><manifest>{items}"
        f"</manifest><spine>{spine}</spine><guide>{guide}</guide></package>",
    }
    for n in reversed(numbers):
        page = f"<html><head><title/></head><body>{chapters[n]}</body></html>"
        parts[f"book/text/part {n}.xhtml"] = page
    return _write_zip(path, parts | (more or {}))
