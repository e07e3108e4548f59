"""The builder's gauge of slots. Every control is made from the schema."""

from collections.abc import Sequence

from shipgen.model.form import GameForm, Gauge
from shipgen.systems.glog_astra.ship import Ship


class GlogForm(GameForm[Ship]):
    def gauges(self, ship: Ship) -> Sequence[Gauge]:
        return [Gauge("Slots", ship.slots_used, ship.slots, f"{ship.slots_used} of {ship.slots}")]
