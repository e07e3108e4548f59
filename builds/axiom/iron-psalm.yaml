name: Iron Psalm
chassis: Battleship
budget: 340
crew: 32
tags: [warship]
description: A ship of the line. Light guns cannot mark its armor, and it can fire everything that it carries.

power_core: Capital Core
thrusters: Capital Standard
life_support: Extended
armor: Military Plating
shields: Heavy Shield
sensors: Military Sensors
computer: FTL Nav

weapons:
  - 2x Railgun
  - 2x Heavy Torpedo Launcher
  - {name: Autocannon, count: 2, arc: port}
  - {name: Autocannon, count: 2, arc: starboard}
  - 2x Flak Battery

bays:
  - Medical Bay
  - Engineering Workshop
  - Armory
