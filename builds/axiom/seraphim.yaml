# From the rulebook's samples.
name: Seraphim
chassis: Battlecruiser
budget: Capital Grade
faction: Astraeus Terminal
description: The Terminal's flagship, and the only ship there that can jump.

power_core: Heavy Core
thrusters: Capital Standard
life_support: Extended
armor: Standard Plating
shields: Military Shield
sensors: Military Sensors
computer: Military FTL Nav

weapons:
  - 2x Heavy Laser Array
  - Railgun
  - 4x Autocannon

bays:
  - Armory
  - Medical Bay
  - Fighter Bay
