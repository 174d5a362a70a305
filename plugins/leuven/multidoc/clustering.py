"""The covering method: the fewest medoids such that every object is similar enough to one."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Similarities = NDArray[np.float64]
"""(n, n), symmetric, with 1 on the diagonal."""

EXACT = 12
"""The most objects for which every set of medoids is tried."""


@dataclass(frozen=True)
class Cluster:
    """Holds the numbers of some objects, and of the one that stands for them."""

    medoid: int
    members: tuple[int, ...]


def cover(similarity: Similarities, threshold: float) -> list[Cluster]:
    """Cluster so that each object has at least `threshold` similarity to its medoid.

     This is exact if no more than `EXACT` objects are linked together. Larger sets are split, and
    their clusters merged.
    """
    clusters = []
    for linked in _components(similarity >= threshold):
        parts = [linked[start : start + EXACT] for start in range(0, len(linked), EXACT)]
        found = [cluster for part in parts for cluster in _exact(similarity, threshold, part)]
        clusters += _merged(similarity, threshold, found) if len(parts) > 1 else found
    return clusters


def _components(near: NDArray[np.bool_]) -> Iterator[list[int]]:
    """Yield the connected components, each breadth first from its best linked object.

    In that order, neighbours fall into the same part when a component is split.
    """
    free = np.ones(len(near), bool)
    for seed in np.argsort(-near.sum(axis=1), kind="stable").tolist():
        if free[seed]:
            free[seed], component = False, [seed]
            for member in component:
                found = np.flatnonzero(near[member] & free)
                free[found] = False
                component += found.tolist()
            yield component


def _exact(similarity: Similarities, threshold: float, objects: list[int]) -> list[Cluster]:
    """Find the fewest medoids, and of those the ones with the greatest sum of similarities."""
    objects = sorted(objects)
    if whole := _as_one(similarity, threshold, objects):
        return [whole]
    local = similarity[np.ix_(objects, objects)]
    # Row s is for the medoids that are the bits of s: each object's similarity to its nearest.
    nearest, sizes = np.full((1, len(objects)), -1.0), np.zeros(1, int)
    for row in local:
        nearest = np.concatenate([nearest, np.maximum(nearest, row)])
        sizes = np.concatenate([sizes, sizes + 1])
    covering = np.flatnonzero(nearest.min(axis=1) >= threshold)
    fewest = covering[sizes[covering] == sizes[covering].min()]
    best = int(fewest[nearest[fewest].sum(axis=1).round(9).argmax()])
    medoids = [at for at in range(len(objects)) if best >> at & 1]
    owner = np.array(medoids)[local[medoids].argmax(axis=0)]
    return [
        Cluster(objects[at], tuple(objects[k] for k in np.flatnonzero(owner == at)))
        for at in medoids
    ]


def _merged(similarity: Similarities, threshold: float, clusters: list[Cluster]) -> list[Cluster]:
    """Join clusters whose medoids are similar, the closest first, if a new medoid covers both."""
    merged: list[Cluster] = []
    for cluster in sorted(clusters, key=lambda cluster: -len(cluster.members)):
        closeness = similarity[cluster.medoid, [other.medoid for other in merged]]
        for at in np.argsort(-closeness, kind="stable")[: (closeness >= threshold).sum()]:
            members = sorted(merged[at].members + cluster.members)
            if joined := _as_one(similarity, threshold, members):
                merged[at] = joined
                break
        else:
            merged.append(cluster)
    return merged


def _as_one(similarity: Similarities, threshold: float, objects: list[int]) -> Cluster | None:
    """Return the objects as one cluster, or None if none of them covers all the others."""
    if len(objects) == 1:
        return Cluster(objects[0], tuple(objects))
    local = similarity[np.ix_(objects, objects)]
    totals = np.where(local.min(axis=1) >= threshold, local.sum(axis=1).round(9), -1.0)
    return Cluster(objects[totals.argmax()], tuple(objects)) if totals.max() >= 0 else None
