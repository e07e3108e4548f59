name: Patient Margin
description: A survey ship that has been in one fight too many since its last dry-dock.
chassis: Cruiser
budget: Military Spec
crew: 6
power_core: Military Core
thrusters: Standard
life_support: Standard
armor: Standard Plating
shields: Standard
sensors: Standard
computer: Standard Nav
weapons:
  - Heavy Laser Array
  - Heavy Torpedo Launcher
  - Pulse Laser
  - Point Defense Laser
bays: [Engineering Workshop, Medical Bay, Survey Suite]
stations:
  pilot: {name: Ines, dice: 6}
  gunners:
    - {name: Teague, dice: 7}
    - {name: Moth, dice: 5}
  engineer: {name: Okoro, dice: 6}
  science: {name: Vale, dice: 5}
  captain: {name: Rask, dice: 5}
condition:
  hp: 118
  ammunition: {Heavy Torpedo Launcher: 3}
  degraded: [sensors]
  offline: [Survey Suite]
