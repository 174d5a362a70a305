"""The study file: one SQLite database, which every change reaches before it is acknowledged."""

import json
import os
import re
import secrets
import sqlite3
import threading
import time
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, Self

import msgspec

from holsum.errors import HolsumError

from .records import Answer, Measure, Person, StudyText

FORMAT = 1
LONGEST_NAME = 60

_APPLICATION_ID = int.from_bytes(b"hols")
_RESERVED_SECONDS = 30 * 60
"""How long an open text counts as being read, after the last tap in it."""
_LARGEST_NUMBER = 2**53
"""JavaScript's integers are exact up to here."""
_KEY = re.compile(r"[0-9a-f]{32}")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

# The journal stays SQLite's default. With a write-ahead log, a copy of the one file could lack the
# latest answers.
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE study (
    fingerprint TEXT NOT NULL, title TEXT NOT NULL, measure TEXT NOT NULL,
    people_wanted INTEGER NOT NULL, speaker_token TEXT NOT NULL, owner_token TEXT NOT NULL,
    wording TEXT NOT NULL
);
CREATE TABLE texts (number INTEGER PRIMARY KEY, text TEXT NOT NULL, documents TEXT NOT NULL);
CREATE TABLE people (
    number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL UNIQUE,
    left_out INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE answers (
    person INTEGER NOT NULL REFERENCES people, text INTEGER NOT NULL REFERENCES texts,
    chosen TEXT NOT NULL DEFAULT '[]', done INTEGER NOT NULL DEFAULT 0,
    seconds INTEGER NOT NULL DEFAULT 0, revision INTEGER NOT NULL DEFAULT 0, touched REAL NOT NULL,
    PRIMARY KEY (person, text)
);
CREATE INDEX answers_by_text ON answers (text);
"""

_SAVE = """
INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)
ON CONFLICT (person, text) DO UPDATE SET
    chosen = excluded.chosen, done = excluded.done, seconds = excluded.seconds,
    revision = excluded.revision, touched = excluded.touched
WHERE excluded.revision > answers.revision
"""

_NEEDIEST = """
SELECT texts.number FROM texts
LEFT JOIN answers ON answers.text = texts.number
    AND person NOT IN (SELECT number FROM people WHERE left_out)
WHERE texts.number NOT IN (SELECT text FROM answers WHERE person = :person)
GROUP BY texts.number
HAVING total(done AND chosen != '[]') < :wanted
ORDER BY total(CASE WHEN done THEN chosen != '[]' ELSE touched > :recently END), texts.number
LIMIT 1
"""


class StorageError(HolsumError):
    """Reports that the study file could not be read or written, whatever the answer."""


def new_database(
    fingerprint: str,
    title: str,
    measure: Measure,
    people_wanted: int,
    wording: dict[str, str],
    texts: Iterable[tuple[StudyText, Sequence[str]]],
) -> bytes:
    """Return the bytes of a study file without answers. Each text comes with its documents."""
    tokens = secrets.token_urlsafe(16), secrets.token_urlsafe(16)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.executescript(_SCHEMA)
        settings = fingerprint, title, measure, people_wanted, *tokens, _to_json(wording)
        database.execute("INSERT INTO study VALUES (?, ?, ?, ?, ?, ?, ?)", settings)
        rows = ((text.number, _to_json(text), _to_json(documents)) for text, documents in texts)
        database.executemany("INSERT INTO texts VALUES (?, ?, ?)", rows)
        return database.serialize()


class Study:
    """Reads and changes a study file. Threads may share one, and processes may share the file.

    Attributes:
        fingerprint: Ties a file of answers to this study and its sentences.
        people_wanted: How many extracts each text should get.
        speaker_token: The secret in the speakers' link.
        owner_token: The secret in the owner's link.
    """

    fingerprint: str
    title: str
    measure: Measure
    people_wanted: int
    speaker_token: str
    owner_token: str

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self._lock = threading.RLock()
        if not self.path.is_file():
            raise HolsumError(f"{path}: no such study; make one with `holsum collect new`")
        with self._storage_errors():
            self._database = sqlite3.connect(
                path, timeout=30, isolation_level=None, check_same_thread=False
            )
        try:
            self._check_format()
            [row] = self._query(
                "SELECT fingerprint, title, measure, people_wanted, speaker_token, owner_token"
                " FROM study"
            )
        except HolsumError:
            self._database.close()
            raise
        self.fingerprint, self.title, self.measure, self.people_wanted = row[:4]
        self.speaker_token, self.owner_token = row[4:]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()

    @cached_property
    def texts(self) -> dict[int, StudyText]:
        """Holds the texts by number."""
        rows = self._query("SELECT number, text FROM texts ORDER BY number")
        return {number: msgspec.json.decode(text, type=StudyText) for number, text in rows}

    def documents(self, number: int) -> list[str]:
        """Return a text's documents as they were read."""
        [[documents]] = self._query("SELECT documents FROM texts WHERE number = ?", [number])
        return msgspec.json.decode(documents, type=list[str])

    @property
    def wording(self) -> dict[str, str]:
        """Holds the phrases of the speakers' page that the owner has set."""
        [[wording]] = self._query("SELECT wording FROM study")
        return msgspec.json.decode(wording, type=dict[str, str])

    @wording.setter
    def wording(self, wording: dict[str, str]) -> None:
        self._query("UPDATE study SET wording = ?", [_to_json(wording)])

    def people(self) -> list[Person]:
        """Return everyone, in the order of arrival."""
        return self._people("1")

    def person(self, key: str) -> Person | None:
        """Return the person who has this key, if there is one."""
        return next(iter(self._people("key = ?", key)), None)

    def save(self, key: str, name: str, answers: Iterable[Answer]) -> int:
        """Store a person's answers, all or none, and return how many were new or changed.

        A key that is not known makes a new person.
        """
        checked = [self._checked(answer) for answer in answers]
        with self._transaction():
            person, before = self._enrol(key, name), self._database.total_changes
            for answer in checked:
                state = _to_json(answer.chosen), answer.done, answer.seconds, answer.revision
                self._query(_SAVE, [person, answer.text, *state, time.time()])
            return self._database.total_changes - before

    def assign(self, person: Person) -> int | None:
        """Open for a person the text that most needs a reader, and return its number.

        One that they left unfinished comes first. Others who are reading a text count as its
        readers, so that people who start together get different texts. The result is None when
        every text that is left has enough extracts.
        """
        now = time.time()
        with self._transaction():
            unfinished = "SELECT text FROM answers WHERE person = ? AND NOT done ORDER BY touched"
            if rows := self._query(unfinished, [person.number]):
                return int(rows[-1][0])
            needs = {"wanted": self.people_wanted, "recently": now - _RESERVED_SECONDS}
            if not (rows := self._query(_NEEDIEST, {"person": person.number, **needs})):
                return None
            reserve = "INSERT INTO answers (person, text, touched) VALUES (?, ?, ?)"
            self._query(reserve, [person.number, rows[0][0], now])
            return int(rows[0][0])

    def leave_out(self, person: int, left_out: bool = True) -> None:
        """Leave a person out of the figures and the export, or take them back. Nothing is lost."""
        self._query("UPDATE people SET left_out = ? WHERE number = ?", [left_out, person])

    def _check_format(self) -> None:
        if self._query("PRAGMA application_id") != [(_APPLICATION_ID,)]:
            raise _not_a_study(self.path)
        [[version]] = self._query("PRAGMA user_version")
        if version > FORMAT:
            raise HolsumError(
                f"{self.path}: format {version} is newer than this holsum; upgrade holsum"
            )

    def _checked(self, answer: Answer) -> Answer:
        if answer.text not in self.texts:
            raise HolsumError(f"the study has no text {answer.text}")
        for number in answer.chosen:
            if not 0 <= number < len(self.texts[answer.text].units):
                raise HolsumError(f"text {answer.text} has no sentence {number}")
        if not all(0 <= number < _LARGEST_NUMBER for number in (answer.seconds, answer.revision)):
            raise HolsumError(f"the time or revision of text {answer.text} is out of range")
        return replace(answer, chosen=tuple(sorted(set(answer.chosen))))

    def _enrol(self, key: str, name: str) -> int:
        """Return a person's number, adding them if the key is new."""
        if not _KEY.fullmatch(key):
            raise HolsumError("the person's key is not 32 hexadecimal digits")
        find = "SELECT number FROM people WHERE key = ?"
        if not self._query(find, [key]):
            name = " ".join(unicodedata.normalize("NFC", _CONTROLS.sub(" ", name)).split())
            name = unique_name(name[:LONGEST_NAME].rstrip() or "?", self._names())
            self._query("INSERT INTO people (key, name) VALUES (?, ?)", [key, name])
        return int(self._query(find, [key])[0][0])

    def _names(self) -> set[str]:
        return {name for [name] in self._query("SELECT name FROM people")}

    def _people(self, condition: str, *values: object) -> list[Person]:
        answers = defaultdict(list)
        with self._lock:
            people = self._query(f"SELECT * FROM people WHERE {condition} ORDER BY number", values)
            rows = self._query(
                "SELECT person, text, chosen, done, seconds, revision FROM answers"
                f" JOIN people ON number = person WHERE {condition} ORDER BY answers.rowid",
                values,
            )
        for person, text, chosen, done, seconds, revision in rows:
            numbers = msgspec.json.decode(chosen, type=tuple[int, ...])
            answers[person].append(Answer(text, numbers, bool(done), seconds, revision))
        return [
            Person(number, key, name, bool(left_out), tuple(answers[number]))
            for number, key, name, left_out in people
        ]

    def _query(self, sql: str, values: Sequence[object] | dict[str, Any] = ()) -> list[Any]:
        with self._lock, self._storage_errors():
            return self._database.execute(sql, values).fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._lock, self._storage_errors(), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def _storage_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_NOTADB":
                raise _not_a_study(self.path) from error
            raise StorageError(
                f"{self.path}: {error}; check the file, its folder and the room on the disk"
            ) from error


def unique_name(name: str, taken: set[str]) -> str:
    """Return the name, followed by "(2)" or a higher number if it is taken."""
    numbered = (f"{name} ({number})" for number in count(2))
    return next(n for n in numbered if n not in taken) if name in taken else name


def _not_a_study(path: Path) -> HolsumError:
    return HolsumError(f"{path}: not a study; name the file that `holsum collect new` wrote")


def _to_json(value: object) -> str:
    """Return JSON that UTF-8 can hold: a lone surrogate becomes a question mark."""
    text = json.dumps(msgspec.to_builtins(value), ensure_ascii=False)
    return text.encode(errors="replace").decode()
