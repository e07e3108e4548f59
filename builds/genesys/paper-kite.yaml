system: genesys
name: Paper Kite
description: A mail runner that has outflown three blockades.
silhouette: 3
speed: 5
handling: +2
defense: 1
armor: 2
hull_trauma: 14
system_strain: 11
complement: 1 pilot, 1 gunner
passengers: 2
consumables: 2 weeks
encumbrance: 30
price: 85000
rarity: 5
weapons:
  - {name: Twin laser, arc: Forward, damage: 4, critical: 3, range: Medium, qualities: [Linked 1]}
  - {name: Dorsal turret, arc: All, damage: 3, critical: 4, range: Short, qualities: [Accurate 1]}
