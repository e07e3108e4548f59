name: Tin Wasp
chassis: Frigate
budget: 40
description: First off the rail, and last to be repainted.

power_core: Compact Core
thrusters: Standard
life_support: Emergency
shields: Basic Shield
sensors: Basic Sensors

weapons:
  - Light Laser Cannon

stations:
  pilot: Ines 6D
