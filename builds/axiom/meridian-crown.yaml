name: Meridian Crown
chassis: Capital
budget: Capital Grade
crew: 320
tags: [warship, carrier]
description: A fleet carrier built round its spinal lance, with a state room for the talks that follow.

power_core: Capital Core
secondary_core: Capital Core
thrusters: Gargantuan
life_support: Capital
armor: Military Plating
shields: Heavy Shield
sensors: Long-Range Array
computer: Military FTL Nav

weapons:
  - Spinal Lance
  - {name: Heavy Laser Array, count: 2, arc: port}
  - {name: Heavy Laser Array, count: 2, arc: starboard}
  - 2x Heavy Torpedo Launcher
  - 6x Autocannon
  - 2x Flak Battery
  - 4x Point Defense Laser

bays:
  - 3x Fighter Bay
  - Medical Bay
  - Engineering Workshop
  - Communications Array
  - Diplomatic Suite
