import html
import textwrap
from dataclasses import dataclass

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
        path.write_text(f"# {self.title}\n\n{body}\n\n```\nrun the mill --now\n```\n", "utf-8")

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
def read(tmp_path, lines):
    """The `lines` of a file with this name and content."""

    def write(name, content, language="en"):
        (tmp_path / name).write_bytes(content.encode())
        return lines(tmp_path / name, language)

    return write
