"""What a branch does to a campaign's ships."""

from dataclasses import dataclass
from typing import Literal

from shipgen.model.refit import Refit
from shipgen.model.verdict import Verdict

Status = Literal["new", "changed", "renamed", "removed", "affected"]


@dataclass(frozen=True)
class ShipReview:
    status: Status
    """`affected`: its own file is the same, but its verdict or stats are not."""
    verdict: Verdict
    refit: Refit | None = None
    under_base: Verdict | None = None
    """Its verdict by the base's campaign and at its old path, if only the branch makes it legal."""
    claims: tuple[str, ...] = ()
    """What a new ship has by the GM's leave, or an old one's new picture."""
    flags: tuple[str, ...] = ()
    """What the GM should look at, besides the refit's flags."""


@dataclass(frozen=True)
class CampaignChange:
    file: str
    status: Status
    patch: str
    verdict: Verdict | None


@dataclass(frozen=True)
class Review:
    base: str
    commit: str
    trusted: bool
    base_moved_on: bool
    """The base's campaign file has changed since this branch left it."""
    campaigns: tuple[CampaignChange, ...]
    campaign_faults: tuple[Verdict, ...]
    """Of campaign files that the branch leaves alone."""
    ships: tuple[ShipReview, ...]
    other_files: tuple[tuple[str, Status], ...]

    def fails(self, ship: ShipReview) -> bool:
        return ship.status != "removed" and (not ship.verdict.legal or bool(ship.under_base and not self.trusted))

    @property
    def faulty_campaigns(self) -> list[Verdict]:
        verdicts = (*(change.verdict for change in self.campaigns), *self.campaign_faults)
        return [verdict for verdict in verdicts if verdict and not verdict.legal]

    @property
    def passed(self) -> bool:
        return not self.faulty_campaigns and not any(map(self.fails, self.ships))
