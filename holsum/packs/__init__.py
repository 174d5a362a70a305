"""Language packs: finding them, loading them, and the defaults that their YAML drives."""

from .catalog import Folders, catalog, list_packs, load_pack
from .detection import detect
from .pack import Pack
from .spec import GENERIC

__all__ = ["GENERIC", "Folders", "Pack", "catalog", "detect", "list_packs", "load_pack"]
