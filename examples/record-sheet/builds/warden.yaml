name: Warden of the Ninth
chassis: Cruiser
budget: Military Spec
crew: 10
description: The flagship of the picket. Nothing passes the gate without her leave.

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
