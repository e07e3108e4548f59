name: Tollkeeper
chassis: Cruiser
budget: Military Spec
crew: 10
tags: [patrol]
description: A customs cruiser. It stops a runner with the ion cannon, and keeps the torpedoes for those who shoot back.

power_core: Military Core
thrusters: Enhanced
life_support: Standard
armor: Light Plating
shields: Standard Shield
sensors: Military Sensors
computer: Standard Nav

weapons:
  - Heavy Torpedo Launcher
  - Ion Cannon
  - {name: Pulse Laser, arc: port}
  - {name: Pulse Laser, arc: starboard}
  - Point Defense Laser

bays:
  - Detention Block
  - Engineering Workshop
