"""Cuts a list into rows or pages."""

from collections.abc import Sequence
from typing import TypeVar

ItemT = TypeVar("ItemT")


def batches(items: Sequence[ItemT], size: int) -> list[Sequence[ItemT]]:
    """Returns the items in order, `size` to a batch. The last batch may be shorter."""
    return [items[start : start + size] for start in range(0, len(items), size)]
