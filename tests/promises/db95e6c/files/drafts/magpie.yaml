name: Magpie
chassis: Destroyer
power_core: Standard
thrusters: Standard
life_support: Emergency
shields: Light
sensors: Standard
weapons: [Heavy Laser Array, 2x Point Defense Laser]
