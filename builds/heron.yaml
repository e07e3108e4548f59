system: genesys
name: Heron
silhouette: 5
speed: 2
hull_trauma: 30
system_strain: 20
weapons: [{name: Gun, damage: 3, qualities: [Breach 1]}]
