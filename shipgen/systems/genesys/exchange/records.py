"""An object of a GenesysRef file, which checks the type of each value that it gives out."""

from collections.abc import Iterator

from shipgen.loading.pasted_text import whole_number
from shipgen.systems.genesys.exchange.draft import UnreadableError
from shipgen.systems.genesys.exchange.tags import plain_words
from shipgen.words.phrases import quoted, shortened


class Record:
    """A JSON object and its path, such as `weapons[0]`. A null or a blank text counts as absent."""

    def __init__(self, value: object, path: str = "") -> None:
        if not isinstance(value, dict):
            raise wrong_type(path, value, "an object with keys")
        self._path = path
        self._unread = {str(key): item for key, item in value.items() if not _is_blank(item)}
        self._children: list[Record] = []

    def __contains__(self, key: str) -> bool:
        return key in self._unread

    def remaining(self) -> list[str]:
        """Returns the keys that have not been read."""
        return list(self._unread)

    def path_of(self, key: str) -> str:
        return f"{self._path}.{key}" if self._path else key

    def require(self, *keys: str) -> None:
        for key in keys:
            if key not in self:
                raise UnreadableError(f"It has no `{self.path_of(key)}`.")

    def take(self, key: str) -> object:
        """Returns a value unchecked, and counts it as read."""
        return self._unread.pop(key, None)

    def text(self, key: str) -> str:
        value = self.take(key)
        return "" if value is None else text_at(self.path_of(key), value)

    def number(self, key: str) -> int | None:
        value = self.take(key)
        if value is None or type(value) is int:
            return value
        if isinstance(value, float) and value.is_integer():
            return int(value)
        if isinstance(value, str) and whole_number(value) is not None:
            return whole_number(value)
        raise wrong_type(self.path_of(key), value, "a whole number")

    def flag(self, key: str) -> bool:
        value = self.take(key)
        if value is not None and not isinstance(value, bool):
            raise wrong_type(self.path_of(key), value, "true or false")
        return bool(value)

    def items(self, key: str) -> list[tuple[str, object]]:
        """Returns the path and the value of each item of a list."""
        value = self.take(key)
        if value is not None and not isinstance(value, list):
            raise wrong_type(self.path_of(key), value, "a list")
        return [(f"{self.path_of(key)}[{index}]", item) for index, item in enumerate(value or ())]

    def child(self, path: str, value: object) -> "Record":
        """Returns an object within this one. What is not read from it counts among this one's `unread_keys`."""
        record = Record(value, path)
        self._children.append(record)
        return record

    def record(self, key: str) -> "Record":
        value = self.take(key)
        return self.child(self.path_of(key), {} if value is None else value)

    def records(self, key: str) -> list["Record"]:
        return [self.child(path, item) for path, item in self.items(key)]

    def name(self) -> str:
        """Returns this object's name, on one line. Its `source` only serves the site's links."""
        self.require("name")
        self.take("source")
        return " ".join(self.text("name").split())

    def name_in(self, key: str) -> str:
        return self.record(key).name() if key in self else ""

    def unread_keys(self) -> Iterator[str]:
        yield from (self.path_of(shortened(key)) for key in self._unread)
        for child in self._children:
            yield from child.unread_keys()


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def text_at(path: str, value: object) -> str:
    """Returns text in plain words. The site allows a whole number in place of some texts."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if type(value) not in (str, int):
        raise wrong_type(path, value, "text")
    return plain_words(str(value))


def wrong_type(path: str, value: object, expected: str) -> UnreadableError:
    subject = f"Its `{path}`" if path else "It"
    return UnreadableError(f"{subject} is {_described(value)}, where GenesysRef has {expected}.")


def _described(value: object) -> str:
    if isinstance(value, str):
        return f"the text {quoted(value)}"
    if isinstance(value, list):
        return "a list"
    if isinstance(value, dict):
        return "an object"
    return "null" if value is None else shortened(str(value).lower())
