"""A mapping from another tool's file, whose values are checked as they are read."""

from collections.abc import Mapping
from typing import NoReturn

from shipgen.loading.schema.spelling import read_boolean, read_number
from shipgen.systems.sta.exchange.draft import UnreadableShipError
from shipgen.words.phrases import shortened

_LARGEST = 999


class Record:
    """Each method refuses the ship if its value is of the wrong kind. A message names the key, and never quotes."""

    def __init__(self, values: object, path: str = "") -> None:
        if values is not None and not isinstance(values, Mapping):
            raise UnreadableShipError(f"Its `{path}` should be a group of keys.")
        self.values: Mapping[str, object] = {str(key): value for key, value in (values or {}).items()}
        self._path = path

    def group(self, key: str) -> "Record":
        return Record(self.values.get(key), self._path_of(key))

    def groups(self, key: str) -> list["Record"]:
        entries = self.values.get(key)
        if entries is None:
            return []
        if not isinstance(entries, list):
            self._refuse(key, "a list")
        return [Record(entry, f"{self._path_of(key)}[{index}]") for index, entry in enumerate(entries)]

    def text(self, key: str) -> str:
        value = self.values.get(key)
        if value is None:
            return ""
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            self._refuse(key, "text")
        return str(value).strip()

    def line(self, key: str) -> str:
        """Returns a text on one line."""
        return " ".join(self.text(key).split())

    def number(self, key: str, default: int | None = 0, least: int = 0) -> int:
        """Returns a whole number, which may be written as text. With no `default`, it must be there."""
        value = self.values.get(key)
        if value in (None, "") and default is not None:
            return default
        found = None
        if isinstance(value, str | int | float):
            found = read_number(str(value).strip().removesuffix(".0"))
        if found is None or not least <= found <= _LARGEST:
            self._refuse(key, f"a whole number from {least} to {_LARGEST}")
        return found

    def signed(self, key: str) -> int:
        return self.number(key, least=-_LARGEST)

    def is_on(self, key: str) -> bool:
        value = self.values.get(key)
        if value in (None, ""):
            return False
        found = read_boolean(str(value)) if isinstance(value, str | bool) else None
        if found is None:
            self._refuse(key, "true or false")
        return found

    def others(self, known: set[str] | frozenset[str]) -> list[str]:
        """Returns the keys that say something and are not `known`."""
        return [key for key, value in self.values.items() if value and key not in known]

    def _path_of(self, key: str) -> str:
        return f"{self._path}.{shortened(key)}".removeprefix(".")

    def _refuse(self, key: str, wanted: str) -> NoReturn:
        raise UnreadableShipError(f"Its `{self._path_of(key)}` should be {wanted}.")
