"""What a branch does to a campaign's ships."""

from dataclasses import dataclass, field
from typing import Literal

from shipgen.model.diagnostics import Span
from shipgen.model.refit import Refit
from shipgen.model.verdict import Verdict

Status = Literal["new", "changed", "renamed", "removed", "affected"]


@dataclass(frozen=True)
class ShipReview:
    """What a branch does to one ship."""

    status: Status
    """`affected` means that its own file is the same, but its verdict or stats are not."""
    verdict: Verdict
    refit: Refit | None = None
    verdict_by_base: Verdict | None = None
    """Its verdict by the base's campaign and at its old path. It is set only if the branch alone makes it legal."""
    remarks: tuple[str, ...] = ()
    """Sentences on what a new ship has by the GM's leave, or on an old ship's new picture."""
    flags: tuple[str, ...] = ()
    """What the GM should look at, besides the refit's flags."""


@dataclass(frozen=True)
class CampaignChange:
    """What a branch does to one campaign file."""

    file: str
    status: Status
    patch: str
    verdict: Verdict | None


@dataclass(frozen=True)
class Obstacle:
    """A fault that would show after the merge, other than an error of a ship or a campaign that the review lists."""

    file: str
    message: str
    help: str
    span: Span = field(default_factory=Span)


@dataclass(frozen=True)
class Review:
    base: str
    commit: str
    trusted: bool
    """Whether the branch's own campaign file may make a ship legal."""
    obstacles: tuple[Obstacle, ...]
    campaigns: tuple[CampaignChange, ...]
    unchanged_campaigns: tuple[Verdict, ...]
    """The verdicts of the campaign files that the branch leaves alone, where they have diagnostics."""
    ships: tuple[ShipReview, ...]
    other_files: tuple[tuple[str, Status], ...]

    def fails(self, ship: ShipReview) -> bool:
        """Returns whether this ship keeps the review from passing."""
        if ship.status == "removed":
            return False
        if not ship.verdict.legal:
            return True
        return ship.verdict_by_base is not None and not self.trusted

    @property
    def faulty_campaigns(self) -> list[Verdict]:
        verdicts = (*(change.verdict for change in self.campaigns), *self.unchanged_campaigns)
        return [verdict for verdict in verdicts if verdict and not verdict.legal]

    @property
    def passed(self) -> bool:
        return not self.obstacles and not self.faulty_campaigns and not any(map(self.fails, self.ships))
