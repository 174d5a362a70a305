import re
import resource

import pytest

import holsum

SETTINGS = """\
# Ett paket för försök.
code: no
name: Västgötska
aliases: [on, yes, 010]
stop_words:
  add: [på, är, över, "no", off, null, ~]
  keep:
sentences:
  abbreviations:
    - fö.
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_pack_saved_on_windows_is_the_same_pack(write_pack, encoding, newline):
    folder = write_pack(SETTINGS.replace("\n", newline).encode(encoding))
    pack = holsum.load_pack("no", folder)
    assert (pack.name, pack.spec.aliases) == ("Västgötska", ("on", "yes", "010"))
    assert pack.stop_words == {"på", "är", "över", "no", "off", "null", "~"}
    assert pack.spec.sentences.abbreviations == ("fö.",)


def test_an_alias_and_an_empty_replacement(write_pack):
    folder = write_pack(
        'code: qaa\naliases: &a [zo]\nstop_words: {add: *a}\nwords: {replace: {h: ""}}'
    )
    assert holsum.load_pack("zo", folder).terms("zho hat") == ["at"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("", "it has no keys"),
        ("name: X", "`code` is missing; add a line"),
        ("code: a b", "`code` is not a code"),
        ("code: qaa\nstopwords: {}", "unknown key `stopwords`; did you mean 'stop_words'?"),
        ("code: qaa\nstemmer: {sufixes: [s]}", "`stemmer.sufixes`; did you mean 'suffixes'?"),
        ("code: qaa\nabbreviations: [Dr.]", "indent it under `sentences:`"),
        ("code: qaa\nwords:\n  name: X", "`words.name`; do not indent it"),
        ("code: qaa\nstop_words: [a]", "`stop_words` has the wrong form; write `key: value`"),
        ("code: qaa\nstop_words: {add: a b}", "`stop_words.add` has the wrong form; write a list"),
        ("code: qaa\naliases: [a: b]", "`aliases[0]` has the wrong form; write one word"),
        ("code: qaa\nstemmer: {length: 0}", "`stemmer.length` has the wrong form; write a whole"),
        ("code: qaa\nsentences: {ordinals: yes}", "write true or false"),
        ("code: qaa\nsentences: {marks: [. !]}", "`sentences.marks` holds '. !'"),
        ("code: qaa\nstemmer: {snowball: sweedish}", "`stemmer.snowball: sweedish` is not known"),
        ("code: qaa\nstop_words: {stopwordsiso: swe}", "did you mean 'sw'?"),
        ("code: qaa\nformat: 3\nnovelty: 1", "format 3 is newer than this holsum"),
        ("code: qaa\nname: A\nname: B", "line 3: `name` is set twice"),
        ("code: qaa\naliases: [a,\nname: B", "line 2: "),
        ("code: qaa\nwords:\n\tletters: a-z", "indent with spaces"),
        ("code: qaa\naliases: [*x]", "line 2: *x names no anchor"),
        ("code: qaa\naliases: " + "[" * 20 + "]" * 20, "nested more than 16 deep"),
        ("code: qaa\n---\ncode: qab", "a second document"),
        ("```yaml\ncode: qaa\n```", "line 1: a Markdown fence"),
        ("code:\xa0qaa\nname: X", "line 1: a no-break space"),
    ],
)
def test_an_error_names_the_file_the_key_and_the_fix(write_pack, settings, message):
    folder = write_pack(settings)
    with pytest.raises(holsum.HolsumError, match=re.escape(message)) as caught:
        holsum.load_pack("qaa", folder).terms("word")
    assert str(caught.value).startswith(f"{folder / 'pack.yaml'}: ")


def test_a_tag_runs_nothing(write_pack):
    folder = write_pack("code: qaa\naliases: !!python/object/apply:sys.exit [zo]")
    assert holsum.load_pack("zo", folder).code == "qaa"


def laughs():
    levels = [f"  l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["lists:", "  l0: &l0 [ha]", *levels])


@pytest.mark.parametrize(
    ("settings", "size", "message"),
    [
        (laughs(), None, "more than 500,000 values"),
        ("aliases: " + "[" * 500_000, None, " nest"),
        ("", 4_000_000_000, "more than 2 MB"),
    ],
    ids=["aliases", "nesting", "size"],
)
def test_limits_hold_under_a_memory_cap(write_pack, process, settings, size, message):
    folder = write_pack(f"code: qaa\n{settings}")
    if size:
        with (folder / "pack.yaml").open("r+b") as sparse:
            sparse.truncate(size)

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

    one_thread = {"OPENBLAS_NUM_THREADS": "1"}
    done = process("languages", "check", folder, preexec_fn=cap, env=one_thread)
    assert message in done.error()
