# The public interface. `__init__.py` reads this list too.

from .app import main as main
from .options import format_option as format_option
from .options import input_options as input_options
from .options import language_options as language_options
from .options import sources as sources
from .output import emit as emit
from .output import emit_json as emit_json
from .output import progress as progress
