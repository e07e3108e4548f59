# From the rulebook's samples. It costs 78 BP, so the Fitted tier's 75 would not cover it.
name: Survey Destroyer
chassis: Destroyer
budget: 80
faction: Survey Corps
description: A flying laboratory with one big gun, and not quite the power to run both.

power_core: Standard Core
thrusters: Standard
life_support: Standard
armor: Light Plating
shields: Light Shield
sensors: Military Sensors
computer: Standard Nav

weapons:
  - Heavy Laser Array
  - 2x Point Defense Laser

bays:
  - Survey Suite
  - Science Laboratory
  - Medical Bay
  - Cargo Hold
