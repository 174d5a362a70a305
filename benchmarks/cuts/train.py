"""Writes the English deletion model again. It needs the `training` extra.

python benchmarks/cuts/train.py CORPORA WORK

Each stage leaves its result in the folder WORK, and is skipped if that is there.
"""

import pickle
import random
import sys
from pathlib import Path

import numpy as np
import torch
from fitting import ask, average_precision, fit
from holsum.plugins.leuven.compression import deletion_model
from networks import EMBEDDING_LEVELS, LAYER_LEVELS, Student, Teacher, rounded
from sentences import PACK, label_tables, read_sentences

ASKED = {"oanc": 16_000, "reuters": 12_000}
"""How many of a large source's later sentences the teacher labels. It labels all the others."""


def train_teacher(labelled, labels):
    teacher = Teacher()
    return fit(teacher, labelled, labels, 3, 16, {teacher.encoder: 8e-5, teacher.stretches: 1e-3})


def to_ask(unlabelled):
    chosen = [s for s in unlabelled if s.lead or s.source not in ASKED]
    for source, most in ASKED.items():
        later = (s for s in unlabelled if s.source == source and not s.lead)
        chosen += sorted(later, key=lambda s: s.key)[:most]
    return chosen


def train_student(labelled, asked, tables):
    student = Student()
    rates = {student.encoder: 3e-4, student.stretches: 1e-3}
    return fit(student, 2 * labelled + asked, tables, 2, 32, rates)


def save(student, path):
    """Not compressed, which would slow every first headline."""
    pieces = sorted(student.vocabulary, key=student.vocabulary.get)
    arrays = {"vocabulary": np.frombuffer("\n".join(pieces).encode(), np.uint8)}
    arrays["format"] = np.array(deletion_model.FORMAT, np.int8)
    for name, weight in student.state_dict().items():
        if "word_embeddings" in name or ("encoder.layer" in name and weight.ndim == 2):
            levels = EMBEDDING_LEVELS if "word_embeddings" in name else LAYER_LEVELS
            whole, scale = rounded(weight, levels)
            arrays |= {name: whole.to(torch.int8).numpy(), f"{name}.scale": scale.numpy()}
        else:
            arrays[name] = weight.half().numpy()
    np.savez(path, **arrays)


def main(corpora, work):
    def stage(name, make, *arguments):
        if not (work / name).exists():
            random.seed(0)
            torch.manual_seed(0)
            (work / name).write_bytes(pickle.dumps(make(*arguments)))
        return pickle.loads((work / name).read_bytes())

    def report(name, found):
        print(f"{name}: average precision {average_precision(found, labels):.3f}", flush=True)

    work.mkdir(exist_ok=True)
    sentences = stage("sentences", read_sentences, corpora)
    labels = label_tables(sentences)
    held_out = [s for s in sentences if s.text in labels and s.held_out]
    labelled = [s for s in sentences if s.text in labels and not s.held_out]
    asked = to_ask([s for s in sentences if s.text not in labels and not s.held_out])
    teacher = stage("teacher", train_teacher, labelled, labels)
    report("teacher", stage("teacher-held-out", ask, teacher, held_out))
    tables = stage("tables", ask, teacher, asked) | labels
    path = PACK.folder / deletion_model.FILE
    save(stage("student", train_student, labelled, asked, tables), path)
    model = deletion_model.load(path)
    report("saved student", {s.text: -model.costs(s.words) for s in held_out})


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
