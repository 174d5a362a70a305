"""Keeps NumPy's matrix products on one thread.

A search or a headline makes many small products. BLAS's other threads speed none of them up, and
they spin in between, which doubles the CPU time.
"""

import os
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from threading import current_thread, main_thread
from typing import Any


def one_thread() -> AbstractContextManager[object]:
    """Return a context in which BLAS uses one thread.

    The limit holds for the whole process, so only the main thread may set and restore it.
    """
    if current_thread() is not main_thread() or _blas() is None:
        return nullcontext()
    limit: AbstractContextManager[object] = _blas().limit(limits=1)
    return limit


@cache
def _blas() -> Any:
    """Return BLAS's controller, or None if it has one thread already and need not be found."""
    if os.environ.get("OPENBLAS_NUM_THREADS") == "1":
        return None
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")
