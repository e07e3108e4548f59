"""How much a chat message says, from all of it down to the numbers alone."""

from dataclasses import dataclass
from typing import Literal, get_args

from shipgen.reporting.chat.text import inert

# What a message can do without, least missed first. Each is worded as the message's last line names it.
Extra = Literal[
    "rules text", "labels", "crew names", "errors", "action dice", "parts", "traits", "arcs", "exact crew dice"
]
_EXTRAS: tuple[Extra, ...] = get_args(Extra)


@dataclass(frozen=True)
class Detail:
    longest_name: int
    """The most characters of a name or a label."""
    longest_text: int
    left_out: tuple[Extra, ...] = ()

    def shows(self, extra: Extra) -> bool:
        return extra not in self.left_out

    def name(self, text: str) -> str:
        return inert(text, self.longest_name)

    def text(self, text: str) -> str:
        return inert(text, self.longest_text)


FULLEST = Detail(longest_name=80, longest_text=300)
# From the fullest to the leanest. Even a short name has room for that of any part in a rulebook.
DETAILS = (FULLEST, *(Detail(32, 160, _EXTRAS[:count]) for count in range(len(_EXTRAS) + 1)))
