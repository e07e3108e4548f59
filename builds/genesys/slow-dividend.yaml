system: genesys
name: Slow Dividend
description: An ore barge. Its best defense is that nobody wants the ore.
silhouette: 5
speed: 1
handling: -2
armor: 3
hull_trauma: 40
system_strain: 20
control_skill: Operating
complement: 1 master, 3 hands
consumables: 6 months
encumbrance: 12,000
