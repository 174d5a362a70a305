"""Training and asking a network. A table holds a sentence's chances by (start, stop)."""

import random
import sys
from collections import defaultdict

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits


@torch.autocast("cpu", enabled=torch.cpu.get_capabilities().get("avx512_bf16", False))
def scores(network, batch):
    """16 bits are twice as fast on a processor that has them, and far slower on any other."""
    return network(batch).float()


def batches(sentences, size):
    """Sentences of as many words and about as many letters go together, so little is padded."""
    by_length = defaultdict(list)
    for sentence in sorted(sentences, key=lambda s: len(s.text) + random.gauss(0, 5)):
        by_length[len(sentence.words)].append(sentence)
    groups = [g[n : n + size] for g in by_length.values() for n in range(0, len(g), size)]
    return random.sample(groups, len(groups))


def fit(network, sentences, tables, epochs, size, rates):
    """`rates` gives parts of the network their highest learning rates."""
    steps = [batch for _ in range(epochs) for batch in batches(sentences, size)]
    groups = [{"params": part.parameters(), "lr": rate} for part, rate in rates.items()]
    optimizer = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda n: min((n + 1) / (0.05 * len(steps)), 1 - n / len(steps))
    )
    network.train()
    recent = []
    for n, batch in enumerate(steps, 1):
        wanted = torch.tensor(np.stack([tables[s.text] for s in batch])).float()
        errors = binary_cross_entropy_with_logits(scores(network, batch), wanted, reduction="none")
        (loss := errors.triu(1).sum() / size).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        recent.append(loss.item())
        if n % (len(steps) // 20) == 0:
            print(f"step {n} of {len(steps)}: loss {np.mean(recent):.2f}", file=sys.stderr)
            recent.clear()
    return network.eval()


@torch.no_grad()
def ask(network, sentences):
    """The network's tables, by text."""
    tables = {}
    for batch in batches(sentences, 32):
        chances = scores(network, batch).sigmoid().half().numpy()
        tables |= {s.text: table for s, table in zip(batch, chances, strict=True)}
    return tables


def average_precision(found, wanted):
    """Of all the stretches in the tables `found`, ranked by their chances."""
    chances, labels = (
        np.concatenate([tables[text][np.triu_indices_from(found[text], 1)] for text in found])
        for tables in (found, wanted)
    )
    ranked = labels[np.argsort(-chances, kind="stable")].astype(float)
    return (ranked.cumsum() / np.arange(1, len(ranked) + 1))[ranked == 1].mean()
