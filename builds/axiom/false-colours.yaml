name: False Colours
faction: Ash Corsairs
tags: [pirate]
chassis: Industrial
budget: Fitted
crew: 4
power_core: Industrial Core
thrusters: Standard
life_support: Standard
armor: Light Plating
shields: Light
sensors: Standard
weapons: [2x Light Kinetic Cannon, Light Missile Launcher]
bays:
  - Automated Turret
  - {name: Smuggler's Holds, label: stolen survey cores}
  - Detention Block
gm_notes: The raiders' paymaster is aboard, posing as the cook.
