"""The `holsum` command. The other names here are for plugins that add a subcommand."""

import lazy_loader

# `main` must run before NumPy is imported, so that it can keep BLAS from starting threads.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
