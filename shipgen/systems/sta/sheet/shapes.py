"""What the sheet's two drawings share, so that their rows look alike."""

from shipgen.document.figure import Label, Pen, Shape

WIDTH = 312
# The width of the tab that heads each row, and the gap between cells.
TAB = 90
GAP = 1.6


def tab(y: float, height: float, fill: Pen) -> Shape:
    """Draws the head of a row, round at its left end like a console's button."""
    radius, right = height / 2, TAB - GAP
    return Shape(
        f"M{right} {y:.2f}H{radius:.2f}A{radius:.2f} {radius:.2f} 0 0 0 {radius:.2f} {y + height:.2f}H{right}Z", fill
    )


def tab_name(text: str, y: float) -> Label:
    return Label(text, 6.5, y, 7.8, bold=True, anchor="start")
