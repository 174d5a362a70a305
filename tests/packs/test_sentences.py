import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import holsum
from holsum._helpers.words import unwrap

PROSE = [
    "The ferry to the outer islands has run from the same stone quay since the war ended.",
    "Dr. Lind, who keeps the timetable, says that it has missed only nine days in all that time.",
    "Most of those were lost to ice in one very hard winter, when people walked across instead.",
    "A bridge has been promised twice, and twice the money has gone to a road on the mainland.",
]


def split(text, language="en"):
    return [unwrap(sentence.text) for sentence in holsum.split(text, language)]


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("en", "Mr. Ek met Prof. Li. |They spoke."),
        ("en", "It went to Acme Inc. |The price was low."),
        ("en", "Acme Inc. Chairman Ek left."),
        ("en", "He left the U.S. |But he came back."),
        ("en", "The U.S. Navy sailed."),
        ("en", "J. A. Smith wrote it."),
        ("en", "See No. 5 for more. |I said no. |Five left."),
        ("en", "It costs 3.50 at example.com. |Pay now!"),
        ("en", '"Stop!" she said. |"Why?" |He shrugged.'),
        ("en", "It sank in 1628.[3] |It was raised in 1961."),
        ("en", "Call holsum.Pack or System.Console for it."),
        ("en", "The pier closed.|The boats left."),
        ("en", "The pier closed.|Boats left.|Crews waited.|Gulls stayed."),
        ("en", "the pier closed. |boats left."),
        ("de", "Er kam am 3. Mai. |Es war 1990. |Sie wurde 3. |Das reichte."),
        ("de", "„Es regnet.“ |Wir bleiben hier."),
        ("fr", "« Il pleut ! » |Nous restons."),
        ("ar", "وصل القطار .|نزل الركاب.|ثم غادر عام 300 ق.م تقريبا."),
        ("zh", "乔治.布什来了。|他说：“好。”|大家都笑了。"),
        ("ja", "値は３．５だ。|高い。"),
        # Note numbers.
        ("en", "The drug lowered blood pressure.12 |Side effects were rare.13,14 |More is needed."),
        ("en", 'She called it "safe."3 |Others did not.²⁴ |Trials go on.[4-6] |They end in May.'),
        ("en", "See Fig.3 Above and version 2.10 Beta, in No.5 Squadron's log."),
        ("zh", "桥修好了。|54 岁的工程师很高兴。"),
        # Quotations that the sentence goes on from.
        ("fr", "« Qui paiera les travaux ? », a demandé une habitante. |La région a promis."),
        ("fr", "« Partez ! » cria le gardien. |« Pourquoi ? » |Nul ne le sut."),
        ("ja", "町長は「橋の修理は春に終わる。費用は町が負担する」と説明した。|住民は賛成した。"),
        ("ja", "彼は「本当か？」と聞いた。|「そうだ。」|「知らなかった。」"),
        ("zh", "我们周末去看了《快跑！小邮差》这部电影。|电影院里坐满了孩子。"),
        ("zh", "他说：“桥修好了。|明天通车。”|大家都笑了。"),
        ("ko", '그는 "다리가 끝났다. 내일 연다"고 말했다. |주민들은 “정말?” 하고 물었다.'),
        ("en", '"Is the ferry late again?" Marta asked. |The queue grew longer.'),
        ("en", '"Stop!" Captain Lind said, and the engine died. |"Why?" I asked.'),
        ("en", '"Who pays?" |Lind said the council would decide on the matter in the spring.'),
        ("en", "The new pier (at last!) Lind opened in May."),
        # Labels, items and dates.
        ("en", "1.1. The rent is due on the first day.\n|1.2. Late rent carries interest."),
        ("en", "II. The tenant pays. |III. The landlord repairs."),
        ("en", "Section 4. The tenant shall keep the yard clean.\n|§ 9. The lease ends in June."),
        ("ru", "Статья 5. Арендатор платит вовремя."),
        ("en", "It was 4. |The tenant left."),
        ("en", "The board set two goals: 1. Reduce waste; 2. Train all drivers. |Work starts."),
        ("en", "The number of ferries left: 1. |The rest were sold."),
        ("ko", "이 규정은 2024. 3. 15. 개정되었다. |위원회는 새 규정을 공고했다."),
        ("sv", "Den kom 15. 3. 2024 till hamnen."),
        ("en", "a. The tenant pays.\n|b. The landlord repairs."),
        # Abbreviations.
        (
            "pt",
            "Foi descrito por Ellman et al. (1961) (Kim et al. 2015). |O teste é bom.",
        ),
        ("es", "En el siglo V a. C., Atenas creció."),
        ("uz", "“Koʻprik tayyor”, dedi u. |Shahar aholisi xursand."),
        ("ug", "«كۆۋرۈك پۈتتىمۇ؟» دەپ سورىدى. |ئۇ كۈلدى."),
        ("hi", "सूरज टेक्सटाइल्स प्रा. लि. ने कारखाना खोला है। |कारखाना जि. सीकर में बना है।"),
        ("ru", "Библиотека открылась на ул. Садовой, д. 12, корп. 3. |Справки дают в оф. 14."),
        ("sw", "Alikutana na Mr. Lind mjini St. Louis. |Waliongea."),
        # Other marks, and what trails them.
        (
            "en",
            "It reopened today! 🎉 |The bread sold out. 👩‍🍳😊 |We will bake more. :) |Come by.",
        ),
        ("el", "Ποιος θα πληρώσει το έργο\u037e |Ο δήμος δεν απάντησε."),
        ("am", "ዝናቡ ትናንት ማታ ጣለ፡፡ |መንገዱ፡ዛሬ፡ተዘጋ፡፡|ሰዎች በቤት ቆዩ:: |ዝናቡ አቆመ።"),
        ("fa", "پل باز شد\u200e.\u200f |\u200fمردم آمدند.\u200f |شب شد."),
        ("en", "Dr\u200e. Lind paid 3\u200e.50 for it.\u200e |He left."),
        ("zh", "你来了吗?|我来了!|太好了。"),
        # A missing space, or a missing capital.
        (
            "en",
            "The bridge reopened in June.|Traffic fell by a third, says report.pdf on the site.",
        ),
        ("en", "The vote was held on Monday.|Residents were told by post."),
        ("en", "All of the output goes through System.Console in this program."),
        ("en", "We wrap each name in the class pathlib.Path before it is used."),
        ("en", "The harbour closed yesterday. |boats were sent to the other quay instead."),
    ],
)
def test_boundaries(language, marked):
    assert split(marked.replace("|", ""), language) == [s.strip() for s in marked.split("|")]


@pytest.mark.parametrize("width", [32, 45, 60, 72, 100])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \n  ", "\n\n", "\r\n\r\n", "\n\f"])
def test_wraps_are_undone(width, newline):
    assert split(newline.join(textwrap.wrap(" ".join(PROSE), width))) == PROSE


@pytest.mark.parametrize("gap", [" ", "  ", "\n", "\n\n", "\u2029", "\xa0"])
def test_any_gap_may_part_sentences(gap):
    assert split("\ufeff" + gap.join(PROSE)) == PROSE


@pytest.mark.parametrize("width", [9, 12, 16, 20, 27, 40])
@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("ja", "町の古い橋は来年の春から修理されることになった。|工事は八か月かかる見込みだ。|"),
        ("zh", "这座老桥建于上世纪初，当时是全镇唯一的过河通道。|镇政府决定明年春天开始维修。|"),
    ],
)
def test_narrow_east_asian_lines(language, marked, width):
    text = marked.replace("|", "") * 2
    lines = [text[at : at + width] for at in range(0, len(text), width)]
    assert split("\n".join(lines), language) == (marked * 2).split("|")[:-1]


def test_a_bar_for_the_danda():
    assert split("नया पुल बना है| दूरी कम हो गई|| Home|About देखें|", "hi") == [
        "नया पुल बना है|",
        "दूरी कम हो गई||",
        "Home|About देखें|",
    ]


def test_marks_of_several_characters_in_a_script_without_capitals(write_pack):
    folder = write_pack("code: qaa\nsentences: {marks: [//], capitals: false}")
    text = "Zo a/b kalo// mi tavi. ek sola"
    found = [text[start:end] for start, end in holsum.load_pack("qaa", folder).split(text)]
    assert found == ["Zo a/b kalo//", "mi tavi.", "ek sola"]


@pytest.mark.parametrize(
    ("text", "finished"),
    [
        ("Rare.13,14", True),
        ('"Yes!" 🎉', True),
        ("شد.\u200f", True),
        ("2.10", False),
        ("No. 5", False),
    ],
)
def test_what_may_follow_the_last_mark(text, finished):
    assert holsum.load_pack("en").is_finished(text) == finished


def test_decomposed_text_splits_alike():
    text = "Han kom t.ex. från Åmål m.m. Än är han kvar. Å. Öberg åkte."
    found = split(unicodedata.normalize("NFD", text), "sv")
    assert [unicodedata.normalize("NFC", s) for s in found] == split(text, "sv")
    assert len(found) == 3


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_headings_are_kept_and_marked(gap):
    text = gap.join(["The last ferry", PROSE[0], "Ice and money", *PROSE[1:]])
    found = holsum.split(text, "en")
    assert [s.text for s in found if s.heading] == ["The last ferry", "Ice and money"]
    assert [s.text for s in found if not s.heading] == PROSE


def test_list_items_stand_alone():
    items = ["Bring these:", "- a warm coat", "- dry socks", "1. Buy a ticket.", "2. Go aboard."]
    assert split("\n".join(items)) == items


def test_paragraphs_of_like_length_are_not_taken_for_wraps():
    lines = [f"Ferry number {n} leaves the quay at dawn" for n in range(6)] + ["That is all."]
    assert split("\n\n".join(lines)) == lines


PIECES = [*'.!?。"”“()[]-,;ab1Жกあ', " ", "\n", "\n\n", "\r", "\f", "\x1c", "Dr.", "The", "[1]"]
PIECES += [*"「」?と한🎉§", "፡፡", "2."]


@pytest.mark.parametrize("language", ["en", "de", "ar", "th", "ja", "zh"])
@given(text=st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_spans_are_in_order_and_lose_nothing(language, text):
    pieces = [text[start:end] for start, end in holsum.load_pack(language).split(text)]
    assert all(piece == piece.strip() != "" for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())
