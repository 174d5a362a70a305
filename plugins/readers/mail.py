"""E-mail (.eml, .mbox): a document for each message, of what its sender wrote.

Quotations and signatures are told by their shape, so they are found in any language.
"""

import codecs
import email.policy
import logging
import re
from collections.abc import Iterator
from dataclasses import replace
from email.errors import MessageError
from email.message import EmailMessage, MIMEPart
from itertools import chain, groupby
from pathlib import Path

from holsum import Document, HolsumError, count_words

from .blocks import Paragraph, document, is_finished
from .charsets import actual_charset, decode

_SEPARATOR = re.compile(rb"(?m)^From .*\d\d:\d\d.*\n(?=[\w-]+:)")
"""Opens each message of an mbox file, with the sender and the date."""
_ESCAPED_FROM = re.compile(rb"(?m)^>(>*From )")
_PREFIX = re.compile(r"(?i)(?:(?:re|fwd?|aw|wg|sv|vs|vb|tr|rv|res|enc|odp|回复|转发) ?[:：]\s*)*")
_FORWARD = re.compile(r"(?i)(?:fwd?|wg|vb|tr|rv|enc|转发) ?[:：]")
_HEADER = re.compile(r"\*?\w[\w -]{0,20}[:：]\*?\s*\S")
_RULE = re.compile(r"[-_=*]{5,}$|-{2,} ?\w[\w ]+ ?-{2,}$")
_ADDRESS_OR_TIME = re.compile(r"\w@\w|\d[:.]\d\d")
_FLOWED = re.compile(r"(?m)^(?!-- $|>)(.*) \n(?=[^>\n])")
_POSTSCRIPT = re.compile(r"\s*P\.? ?S\b")
_ITEM = re.compile(r"\s*(?:[-*•]|\d+[.)] )")
_NAME_WORD = re.compile(r"\w{2,}")
_MAX_NAME_WORDS, _MAX_THANKS_WORDS = 5, 2
# The elements in which mail programs put the earlier messages, and the sender's signature.
_HTML_QUOTES = "//blockquote[@type='cite' or contains(@class, 'gmail_quote')]"
_HTML_SIGNATURES = "//*[contains(@class, 'signature') or @id='Signature']"


def read(path: Path, encoding: str | None, limit: int) -> Document | list[Document]:
    """Read a message, or each message of a mailbox. Attached files are left out."""
    data = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # Saved again, by an editor.
        data = decode(data, None).encode()
    data = re.sub(rb"\r\n?", b"\n", data.lstrip())
    if not _SEPARATOR.match(data):
        return _message(data, path, encoding)
    documents = []
    for number, escaped in enumerate(_SEPARATOR.split(data)[1:], 1):
        try:
            message = _message(_ESCAPED_FROM.sub(rb"\1", escaped), path, encoding)
        except HolsumError as error:
            logging.getLogger("holsum").warning("skipped message %d of %s", number, error)
            message = Document("")
        documents.append(replace(message, name=f"{path}, message {number}"))
    return documents


def _message(data: bytes, path: Path, encoding: str | None) -> Document:
    try:
        message = email.message_from_bytes(data, policy=email.policy.default)
        if not message.keys():
            raise HolsumError(f"{path}: no e-mail in it; if it is plain text, name it .txt")
        fields = {name: _header(message, name) for name in ("From", "To", "Date", "Subject")}
        subject = Paragraph(_PREFIX.sub("", fields["Subject"], count=1), 1, role="title")
        return replace(document([subject, *_paragraphs(message, path, encoding)]), fields=fields)
    # The email package has no one error for malformed headers.
    except (AttributeError, IndexError, MessageError, TypeError, ValueError) as error:
        raise HolsumError(f"{path}: a message's headers are damaged; save it again") from error


def _paragraphs(message: EmailMessage, path: Path, encoding: str | None) -> Iterator[Paragraph]:
    """Yield what the sender wrote, and then what they forward."""
    if message.get_content_type() in ("multipart/encrypted", "application/pkcs7-mime"):
        raise HolsumError(f"{path}: an encrypted message; save a decrypted copy")
    own, earlier = _split_at_headers("\n\n".join(_bodies(message, path, encoding)).split("\n"))
    senders = getattr(message["From"], "addresses", ())
    sender = _repaired(senders[0].display_name or senders[0].addr_spec) if senders else None
    yield from (written := list(_marked(_unquoted(own), sender)))
    if written and not _FORWARD.match(_header(message, "Subject")):
        return
    if not earlier:
        quoted = [line[1:].removeprefix(" ") for line in own if line.startswith(">")]
        earlier = _split_at_headers(quoted)[1] or quoted
    yield from _marked(_unquoted(_split_at_headers(earlier)[0]), None)
    for part in [message, *message.iter_attachments()]:
        if part.get_content_type() == "message/rfc822":
            yield from _paragraphs(part.get_content(), path, encoding)


def _bodies(part: MIMEPart, path: Path, encoding: str | None) -> list[str]:
    """Return the texts that a mail program shows. Of alternatives, the first is the plainest."""
    if part.is_attachment():
        return []
    if part.get_content_type() in ("text/plain", "text/html") and not part.get_filename():
        return [text] if (text := _body_text(part, path, encoding)).strip() else []
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        return []
    texts = (_bodies(inner, path, encoding) for inner in part.iter_parts())
    if part.get_content_subtype() == "alternative":
        return next(filter(None, texts), [])
    return list(chain.from_iterable(texts))


def _header(message: EmailMessage, name: str) -> str:
    return _repaired(str(message[name] or ""))


def _repaired(header: str) -> str:
    """Read as UTF-8 the raw bytes that the email package leaves in a header."""
    return header.encode(errors="surrogateescape").decode(errors="replace")


def _body_text(body: MIMEPart, path: Path, encoding: str | None) -> str:
    """Return a body as plain text, in which > marks a quotation and -- a signature."""
    data = body.get_payload(decode=True)
    data = data if isinstance(data, bytes) else b""
    charset = encoding or actual_charset(data, body.get_content_charset("us-ascii"))
    text = decode(data, charset).replace("\r\n", "\n")
    if body.get_content_subtype() == "html":
        return "\n\n".join(_html_text(text, path))
    if str(body.get_param("format")).lower() == "flowed":  # RFC 3676
        deletes_space = str(body.get_param("delsp")).lower() == "yes"
        return _FLOWED.sub(r"\1" if deletes_space else r"\1 ", text)
    return text


def _html_text(html: str, path: Path) -> Iterator[str]:
    from .html_parsing import parse, passages

    tree = parse(html, path)
    quoted, signed = (
        {element for outer in tree.xpath(xpath) for element in outer.iter()}
        for xpath in (_HTML_QUOTES, _HTML_SIGNATURES)
    )
    for passage in passages(tree):
        text = passage.paragraph.text.strip()
        if passage.element in quoted:
            yield re.sub(r"(?m)^", "> ", text)
        elif not passage.is_link:
            yield f"-- \n{text}" if passage.element in signed else text


def _split_at_headers(lines: list[str]) -> tuple[list[str], list[str]]:
    """Return the lines before and after the headers that Outlook puts above an earlier message."""
    for start in range(len(lines) - 2):
        three = lines[start : start + 3]
        if not all(map(_HEADER.match, three)):
            continue
        above = [line for line in lines[max(start - 2, 0) : start] if line.strip()]
        ruled = bool(above and _RULE.match(above[-1].strip()))
        # "When:, Where:, Contact:" are no headers: those open on a sender and go on with a time.
        if ("@" in three[0] or ruled or three[0].startswith("From:")) and any(
            map(_ADDRESS_OR_TIME.search, three[1:])
        ):
            blank = next((at for at in range(start, len(lines)) if not lines[at].strip()), start)
            return lines[:start], lines[blank:]
    return lines, []


def _unquoted(lines: list[str]) -> Iterator[str]:
    """Yield the paragraphs, less quotations and the "On Monday, Ann wrote:" above each."""
    lines = ["" if _RULE.match(line.strip()) else line for line in lines]
    runs = groupby(lines, lambda line: "quote" if line.startswith(">") else bool(line.strip()))
    parts = [(kind, list(run)) for kind, run in runs if kind]
    for at, (kind, run) in enumerate(parts):
        if kind == "quote":
            continue
        if at + 1 < len(parts) and parts[at + 1][0] == "quote" and run[-1].rstrip()[-1] in ":：":
            # It may be wrapped, with the date on the line before.
            wrapped = len(run) > 1 and not is_finished(run[-2]) and re.search(r"\d{4}", run[-2])
            run = run[: -2 if wrapped else -1]
        if run:
            yield "\n".join(run)


def _marked(paragraphs: Iterator[str], speaker: str | None) -> Iterator[Paragraph]:
    """Yield the paragraphs, with the greeting, the closing and the signature as boilerplate."""
    text, *signature = re.split(r"(?m)^--[ \t]*$", "\n\n".join(paragraphs), maxsplit=1)
    lines = text.strip().split("\n")
    is_formal = lines[0].endswith(":") and lines[0].istitle()  # As "Dear Mr. Lee:" is.
    start = int(len(lines) > 1 and _is_salutation(lines[0] + "," * is_formal))
    end = _closing(lines, start, speaker or "")
    parts = [lines[:start], lines[start:end], lines[end:], signature]
    for part, role in zip(parts, ["boilerplate", None, "boilerplate", "boilerplate"], strict=True):
        for paragraph in filter(str.strip, "\n".join(part).split("\n\n")):
            own_role = None if _POSTSCRIPT.match(paragraph) else role
            yield Paragraph(paragraph, role=own_role, speaker=speaker)


def _closing(lines: list[str], start: int, sender: str) -> int:
    """Find the line where the closing begins. What follows it is a name, an address or a notice."""
    worded = [at for at in range(start, len(lines)) if lines[at].strip()]
    # "Kind regards," after the end of a sentence or paragraph, and then a name.
    for before, at, after in reversed(list(zip(worded, worded[1:], worded[2:], strict=False))):
        stands_apart = at > before + 1 or is_finished(lines[before])
        signed = _is_name(lines[after]) or _is_sender(lines[after], sender)
        if stands_apart and _is_salutation(lines[at]) and signed:
            return at
    # Else the sender's name, and the paragraphs before it that are only a few words each.
    end = _signature(lines, worded, sender)
    for at in reversed([at for at in worded[1:] if at < end]):
        thanks = end < len(lines) and lines[at].rstrip().endswith("!")
        if not (_is_name(lines[at]) or (thanks and count_words(lines[at]) <= _MAX_THANKS_WORDS)):
            break
        if not lines[at - 1].strip() and not "".join(lines[at - 2 : at]).rstrip().endswith(":"):
            end = at
    return end


def _signature(lines: list[str], worded: list[int], sender: str) -> int:
    """Find the last line that is the sender's name and does not head their part of a report."""
    for place in reversed(range(1, len(worded))):
        before, at = lines[worded[place - 1]], worded[place]
        if _is_sender(lines[at], sender) and not before.rstrip().endswith(":"):
            after = "".join(lines[following] for following in worded[place + 1 : place + 2])
            is_text = is_finished(after) or count_words(after) > 2 * _MAX_NAME_WORDS
            if not _ITEM.match(after) and (not is_text or (place > 1 and _is_name(before))):
                return at
    return len(lines)


def _is_sender(line: str, sender: str) -> bool:
    """Tell whether a line is the sender's name or a part of it, with at most a title after it."""
    name, _, title = line.replace("|", ",").partition(",")
    words, known = (set(_NAME_WORD.findall(text.lower())) for text in (name, sender))
    # "Ann, please call me." is no signature.
    is_title = not title.strip()[:1].islower() and not (is_finished(line) and " " in title.strip())
    return bool(words) and words <= known and is_title and bool(title or not is_finished(line))


def _is_salutation(line: str) -> bool:
    return line.rstrip().endswith((",", "，")) and count_words(line) <= _MAX_NAME_WORDS


def _is_name(line: str) -> bool:
    """Tell whether a line is a few words that are no sentence, and no item of a list."""
    is_short = count_words(line) <= _MAX_NAME_WORDS
    return is_short and not (is_finished(line) or _ITEM.match(line) or _is_salutation(line))
