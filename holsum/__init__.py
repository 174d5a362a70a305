"""A multilingual extractive summarizer that chooses whole summaries, not sentences.

The names in `__init__.pyi` are the public interface, with the helpers for plugins' commands in
`holsum.cli`. Every other module may change. A name is imported when it is first used, so that a
program pays only for what it calls.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
