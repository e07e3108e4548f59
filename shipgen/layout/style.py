"""The measurements of a page, in points. The stylesheet and the layout both take them from here."""

from dataclasses import dataclass

from shipgen.document.figure import SMALLEST_TYPE


@dataclass(frozen=True)
class Paper:
    name: str
    width: float
    height: float
    # 10.5 mm: clear of the 10 mm that an office printer cannot reach.
    margin: float = 29.8
    footer: float = 12

    @property
    def text_width(self) -> float:
        return self.width - 2 * self.margin

    @property
    def bottom_margin(self) -> float:
        return self.margin + self.footer

    @property
    def text_height(self) -> float:
        return self.height - self.margin - self.bottom_margin


PAPERS = {"letter": Paper("letter", 612, 792), "a4": Paper("A4", 595.27, 841.89)}


@dataclass(frozen=True)
class Density:
    """How tightly a sheet is set. A sheet takes the roomiest that fits."""

    font: float
    box: float
    """The least side of a track's tick box."""
    big_box: float
    """Its side on a ship so small that each band still fits on one line."""
    pad: float
    """Above and below a table row."""
    gap: float
    """Above a block."""
    zoom: float
    """The least enlargement of a drawing."""
    note_lines: int
    """The fewest lines for notes that this density is worth."""

    gutter = 14
    cell_gap = 5
    rule = 0.4
    heading_rule = 0.9
    header_rule = 2
    frame = 4
    note_pitch = 17

    @property
    def small(self) -> float:
        return max(round(self.font * 0.88, 1), SMALLEST_TYPE)

    @property
    def line(self) -> float:
        return round(self.font * 1.2, 2)

    @property
    def small_line(self) -> float:
        return round(self.small * 1.22, 2)

    @property
    def heading(self) -> float:
        return round(self.font * 1.25, 2)

    @property
    def heading_lift(self) -> float:
        """Room above a heading's line for its title, which is taller than the note beside it."""
        return round(self.heading - self.small, 2)

    @property
    def tile(self) -> float:
        return round(self.font * 2.4, 2)

    @property
    def title(self) -> float:
        return round(self.font * 2.9, 2)

    @property
    def badge(self) -> float:
        """Also the name on the back of a leaf."""
        return round(self.font * 1.9, 2)

    @property
    def subtitle(self) -> float:
        return round(self.font * 1.15, 2)

    @property
    def blank(self) -> float:
        """The height of a line to write a name on."""
        return round(self.font * 1.75, 2)

    @property
    def counter(self) -> float:
        return round(self.font * 2.7, 2)


DENSITIES = (
    Density(font=10, box=13, big_box=20, pad=2, gap=9, zoom=1.2, note_lines=4),
    Density(font=9.5, box=12, big_box=19, pad=1.8, gap=8, zoom=1.15, note_lines=4),
    Density(font=9, box=11, big_box=18, pad=1.6, gap=7, zoom=1.1, note_lines=3),
    Density(font=8.5, box=10, big_box=17, pad=1.4, gap=6, zoom=1, note_lines=3),
    Density(font=8, box=9.5, big_box=15, pad=1.2, gap=5.5, zoom=1, note_lines=2),
    Density(font=7.5, box=8.5, big_box=14, pad=1, gap=4.5, zoom=1, note_lines=1),
    Density(font=7.3, box=8.2, big_box=11, pad=0.9, gap=4, zoom=1, note_lines=1),
    Density(font=SMALLEST_TYPE, box=7.5, big_box=7.5, pad=0.6, gap=3, zoom=1, note_lines=0),
)
