"""Check starship builds and print their sheets.

The names in `__all__` are public, and docs/python.md describes them. Every module below this one is internal.
"""

from typing import TYPE_CHECKING

__version__ = "0.1.0"
__all__ = ["Diagnostic", "ShipgenError", "Verdict", "judge_file", "judge_text"]

if TYPE_CHECKING:
    from shipgen.api import Diagnostic, ShipgenError, Verdict, judge_file, judge_text
else:
    # Every command imports this module, so the API is loaded only when one of its names is asked for.
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from shipgen import api

        return getattr(api, name)

    def __dir__():
        return [*__all__, "__version__"]
