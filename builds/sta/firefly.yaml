# A small craft.
system: sta
name: Firefly
registry: NCC-71204/2
class: Survey shuttle
description: The Far Lantern's second shuttle, and the one that always comes back.

scale: 1
small_craft: true
systems: {communications: 6, computers: 6, engines: 7, sensors: 8, structure: 6, weapons: 5}
departments: {conn: 2, engineering: 1, security: 1, science: 1}

traits: [Federation shuttlecraft, Seats six]
weapons:
  - {name: Phaser bank, range: Close}
