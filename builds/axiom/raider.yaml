name: Raider
faction: Ash Corsairs
tags: [pirate]
chassis: Frigate
budget: Working
crew: 2
power_core: Compact Core
thrusters: Standard
life_support: Emergency
armor: Reinforced Hull
shields: Basic
sensors: Basic
weapons: [Light Kinetic Cannon, Light Missile Launcher]
gm_notes: The pilots are conscripts, and surrender to anyone who promises them a hearing.
