system: genesys
name: Warden
silhouette: 5
Max Speed: 2
handling: −2
defence: 1
armor: 4
HT Threshold: 55
SS Threshold: 40
control_skill: Operating
complement: 90 officers and ratings
passengers: 12
consumables: 1 year
encumbrance: 400
price: 3,000,000 (R)
rarity: 7
weapons:
  - Six mass cannons (Fire Arc Port; Damage 9; Critical 3; Range [Extreme]; Breach 2, Slow-Firing 1)
  - {name: Flak turret, count: 2, label: dorsal, arc: All, damage: 3, critical: "-", range: Short, qualities: Auto-Fire}
abilities:
  - Boat bay: Holds four small ships.
  - {name: Old hull, text: It creaks.}
  - Famous
