from email.message import EmailMessage

import pytest

import holsum

NEWS = "The mill opens on Friday."


def message(body, subject="Re: Mill", sender="Åsa Lind <asa@example.org>", **options):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = sender, subject
    mail.set_content(body, **options)
    return mail


@pytest.fixture
def said(split):
    def prose(mail):
        return [s.text for s in split("a.eml", mail.as_bytes()) if s.role in ("prose", "item")]

    return prose


@pytest.mark.parametrize(
    "body",
    [
        "Hi Tom,\n\n{}\n\nBest wishes,\nÅsa\n\nSent from my phone",
        "{}\nKind regards,\n\nÅsa Lind\nMill Trust Ltd.\n\nThis message is confidential.",
        "{}\n\nThanks\nÅsa",
        "Dear Mr. Reed:\n\n{}",
        "{}\n\nMany thanks\nÅsa\n\nWe have ground your flour since 1790.",
        "{}\n\nThanks!\nÅsa\n\nÅsa Lind | Head of Milling\nMill Trust\nWe grind for you.",
        "{}\n\nBest,\n\nÅsa Lind, Ph.D.\nMill Trust\n\nWe grind for you.",
        "{}\n\nMit freundlichen Grüßen\n\ni. A. Åsa Lind\nVertrieb\n\nWir mahlen für Sie.",
        "Hi Tom,\n{}\n-- \nÅsa Lind. We grind for you.",
        "{}\n\nOn 3 May 2021 at 10:00, Tom Reed <\ntom@example.org> wrote:\n\n> When?\n>\n> Tom",
        "Am 3. Mai schrieb Tom:\n> Wann?\n\n{}\n\n> Danke.",
        "{}\n\n-----Original Message-----\nFrom: Tom\nSent: 3 May 10:00\nTo: Åsa\n\nWhen is it?",
        "{}\n\nFrån: Tom <tom@example.org>\nSkickat: 3 maj 10:00\nTill: Åsa\n\nNär är det?",
    ],
)
def test_only_what_the_sender_wrote_is_prose(body, said):
    assert said(message(body.format(NEWS))) == [NEWS]


def test_lists_and_labelled_lines_are_not_taken_for_a_signature_or_headers(split):
    body = "Bring these:\n\n-flour\n-boots\n\nWhen: 10:00\nWhere: C:\\mill\nAsk: a@b.org\n\n" + NEWS
    sentences = split("a.eml", message(body).as_bytes())
    assert " ".join(s.text for s in sentences[1:]).split() == body.split()
    assert sentences[-1].role == "prose"


def test_a_postscript_and_the_text_after_a_picture_are_read(said):
    mail = message(f"{NEWS}\n\nBest,\nÅsa")
    mail.add_attachment(b"GIF", "image", "gif", disposition="inline")
    mail.add_attachment("PS Bring boots.", disposition="inline")
    assert said(mail) == [NEWS, "PS Bring boots."]


def test_one_locked_message_does_not_spoil_a_mailbox(read, caplog):
    separator = "From tom at example.org  Mon May  3 10:00:00 2021\r"
    locked, plain = "Content-Type: multipart/encrypted\r\r", f"To: a@b.org\r\r{NEWS}\r"
    assert read("a.mbox", separator + locked + separator + plain) == [NEWS]
    assert "skipped message 1" in caplog.text


def test_html_quotations_and_signatures_are_found(said):
    body = (
        f"<div>{NEWS}</div><div class=gmail_signature>We grind for you.</div>"
        "<div>Tom wrote:</div><blockquote class=gmail_quote><p>When is it?</p></blockquote>"
    )
    assert said(message(body, subtype="html")) == [NEWS]


@pytest.mark.parametrize("mark", ["", "> "])
def test_a_forwarded_message_is_read(mark, said):
    lines = ["From: Tom <tom@example.org>", "Date: 3 May 10:00", "Subject: Mill", "", NEWS]
    body = "See below.\n\n--- Forwarded message ---\n" + "\n".join(mark + line for line in lines)
    assert said(message(body, "Fwd: Mill")) == ["See below.", NEWS]


def test_a_message_attached_to_a_forward_is_read(said):
    mail = message("See below.", "Fwd: Mill")
    mail.add_attachment(message(NEWS))
    assert said(mail) == ["See below.", NEWS]


def test_encodings_and_flowed_lines_are_undone_and_attachments_left_out(said):
    mail = message(
        "Tåget går \növer älven.", charset="latin-1", cte="base64", params={"format": "flowed"}
    )
    mail.add_attachment("An attached note.", filename="note.txt")
    assert said(mail) == ["Tåget går över älven."]


def test_a_mailbox_is_a_document_for_each_message(tmp_path):
    mails = [message("When is it?", "Mill", "tom@example.org"), message("From Friday on.\n> When?")]
    (path := tmp_path / "a.mbox").write_bytes(b"\n".join(m.as_bytes(unixfrom=True) for m in mails))
    summary = holsum.summarize(path, "en", sentences=2)
    assert [d.name for d in summary.documents] == [f"{path}, message {n}" for n in (1, 2)]
    assert [(s.document, s.speaker, s.text) for s in holsum.split(path, "en") if not s.heading] == [
        (0, "tom@example.org", "When is it?"),
        (1, "Åsa Lind", "From Friday on."),
    ]


def test_prose_named_as_mail_is_refused(read):
    with pytest.raises(holsum.HolsumError, match="no e-mail"):
        read("a.eml", NEWS)


@pytest.mark.parametrize(
    "body",
    [
        "Here is the week's work.\n\nÅsa\n- {}\n\nTom\n- The pond is full.",
        "Here is the week's work.\n\nÅsa\n\n{}\n\nTom\n\nThe pond is full.",
        "Tom asked me this.\n\nÅsa, I need a date.\n\nMy answer\n\n{}",
    ],
)
def test_the_senders_name_within_the_text_is_no_signature(body, said):
    assert any(NEWS in sentence for sentence in said(message(body.format(NEWS))))
