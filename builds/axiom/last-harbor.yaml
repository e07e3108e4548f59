name: Last Harbor
chassis: Titan
budget: Capital Grade
crew: 600
tags: [ark]
description: An ark with a fortress round it. It has been under way for longer than anyone awake can remember.

power_core: Titan Core
secondary_core: Titan Core
thrusters: Colossal
life_support: Capital
armor: Capital Armor
shields: Capital Shield
sensors: Capital Array
computer: Military FTL Nav

weapons:
  - {name: Mass Driver, arc: forward, label: the Bell}
  - Siege Battery
  - 4x Heavy Laser Array
  - 2x Railgun
  - 2x Heavy Torpedo Launcher
  - {name: Autocannon, count: 4, arc: port}
  - {name: Autocannon, count: 4, arc: starboard}
  - 4x Standard Missile Launcher
  - 4x Point Defense Laser

bays:
  - 4x Cryo Bay
  - 2x Fighter Bay
  - Medical Bay
  - Science Laboratory
  - Engineering Workshop
  - 3x Cargo Hold
