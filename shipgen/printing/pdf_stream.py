"""A PDF written an object at a time. pypdf's own writer keeps every object, which for a fleet is gigabytes."""

from collections.abc import Iterable
from typing import IO, Any

from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
)


class PdfStream:
    def __init__(self, file: IO[bytes]) -> None:
        self._data = file
        self._data.write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        self._offsets: list[int] = []

    def reserve(self) -> IndirectObject:
        self._offsets.append(0)
        return IndirectObject(len(self._offsets), 0, None)

    def add(self, value: PdfObject, reference: IndirectObject | None = None) -> IndirectObject:
        reference = self.reserve() if reference is None else reference
        self._offsets[reference.idnum - 1] = self._data.tell()
        self._data.write(b"%d 0 obj\n" % reference.idnum)
        value.write_to_stream(self._data)
        self._data.write(b"\nendobj\n")
        return reference

    def adopt(self, value: Any, adopted: dict[int, IndirectObject]) -> Any:
        """Writes all that a value of another PDF refers to, and rewrites it in place to refer to those copies.

        `adopted` remembers the copies, so keep one for each PDF that is read.
        """
        if isinstance(value, IndirectObject):
            if value.pdf is not None and value.idnum not in adopted:
                adopted[value.idnum] = self.reserve()
                self.add(self.adopt(value.get_object(), adopted), adopted[value.idnum])
            return value if value.pdf is None else adopted[value.idnum]
        for key, item in list(value.items()) if isinstance(value, DictionaryObject | ArrayObject) else ():
            value[key] = self.adopt(item, adopted)
        return value

    def finish(self, catalog: PdfObject, info: PdfObject) -> None:
        root, about = self.add(catalog), self.add(info)
        start, size = self._data.tell(), len(self._offsets) + 1
        self._data.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        self._data.writelines(b"%010d 00000 n \n" % offset for offset in self._offsets)
        self._data.write(b"trailer\n")
        dictionary(Size=size, Root=root, Info=about).write_to_stream(self._data)
        self._data.write(b"\nstartxref\n%d\n%%%%EOF\n" % start)


def dictionary(**entries: Any) -> DictionaryObject:
    """A string stands for a name, and None for no entry."""
    return DictionaryObject(
        {NameObject(f"/{key}"): _typed(value) for key, value in entries.items() if value is not None}
    )


def array(values: Iterable[Any]) -> ArrayObject:
    return ArrayObject(map(_typed, values))


def stream(data: bytes, **entries: Any) -> StreamObject:
    made = StreamObject()
    made.set_data(data)
    made.update(dictionary(**entries))
    return made


def _typed(value: Any) -> Any:
    if isinstance(value, PdfObject):
        return value
    if isinstance(value, str):
        return NameObject(f"/{value}")
    return NumberObject(value) if isinstance(value, int) else FloatObject(round(value, 2))
