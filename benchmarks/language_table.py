"""Rewrite the table in docs/languages.md from the packs.

python benchmarks/language_table.py
"""

import re
from pathlib import Path

import holsum

PAGE = Path(__file__).parent.parent / "docs" / "languages.md"

MEASURED = {
    "sentences": "ar cy de en es fi fr hi is ja ru se sv th tr wo zh",
    "summaries": "ar bn en eu no pl pt sv ur zh",
    "headlines": "am en ha sw yo zu",
}
"""The languages that docs/figures.md has figures for."""

HOOKS = {"holsum_sentence_splitter": "own splitter", "holsum_corpus_reader": "corpus reader"}


def stemmer(rules):
    parts = {
        f"Snowball {rules.snowball}": rules.snowball,
        "prefixes": rules.prefixes,
        "suffixes": rules.suffixes,
        f"first {rules.length} letters": rules.length,
    }
    return ", ".join(name for name, present in parts.items() if present) or "none"


def extras(pack):
    spec, plugin = pack.spec, pack.folder / "plugin.py"
    source = plugin.read_text("utf-8") if plugin.exists() else ""
    parts = {
        "ordinals": spec.sentences.ordinals,
        "elisions": spec.words.elisions,
        "folding": spec.words.replace or spec.words.ignore,
        "dangling openings": spec.lists.get("dangling"),
        "grammar lists": spec.lists.get("auxiliaries"),
    } | {name: hook in source for hook, name in HOOKS.items()}
    return ", ".join(name for name, present in parts.items() if present)


def row(pack):
    rules = pack.spec.sentences
    return [
        f"`{pack.code}`",
        pack.name,
        f"{len(pack.stop_words)}{'' if pack.spec.stop_words.stopwordsiso else '†'}",
        stemmer(pack.spec.stemmer),
        str(len(rules.abbreviations + rules.final_abbreviations + rules.number_abbreviations)),
        extras(pack),
        ", ".join(kind for kind, codes in MEASURED.items() if pack.code in codes.split()),
    ]


def table():
    built_in = holsum.load_pack("und").folder.parent
    packs = [p for p in holsum.list_packs() if p.folder.parent == built_in and p.code != "und"]
    head = ["Code", "Language", "Stop words", "Stemmer", "Abbreviations", "Also", "Measured on"]
    rows = [head, ["---"] * len(head), *map(row, packs)]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in rows)


if __name__ == "__main__":
    page = PAGE.read_text("utf-8")
    PAGE.write_text(re.sub(r"(?m)^\| Code .*\n(?:\|.*\n)*", lambda _: table(), page), "utf-8")
