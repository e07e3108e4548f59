name: Long Patience
chassis: Industrial
budget: Working
crew: 4
tags: [freighter, miner]
description: An ore hauler that a small crew can afford, with one hold that is not on the plans.

power_core: Standard Core
thrusters: Standard
life_support: Standard
armor: Reinforced Hull
shields: Light Shield
sensors: Standard Sensors

weapons:
  - Mining Laser
  - Point Defense Laser

bays:
  - {name: Smuggler's Holds, label: the galley floor}
