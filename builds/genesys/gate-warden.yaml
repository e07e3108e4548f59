# Each weapon is one line, as in a book's stat block.
system: genesys
name: Gate Warden
faction: Customs Fleet
silhouette: 7
speed: 2
handling: -3
defense: 2
armor: 7
hull_trauma: 95
system_strain: 60
control_skill: Operating
complement: 900 officers and ratings
passengers: 120 marines
consumables: 1 year
encumbrance: 4,000
price: 38,000,000 (R)
rarity: 8
weapons:
  - Six port mass cannons (Fire Arc Port; Damage 9; Critical 3; Range [Extreme]; Breach 2, Slow-Firing 1)
  - Six starboard mass cannons (Fire Arc Starboard; Damage 9; Critical 3; Range [Extreme]; Breach 2, Slow-Firing 1)
  - Four torpedo tubes (Fire Arc Forward; Damage 12; Critical 2; Range [Strategic]; Guided 3, Limited Ammo 12)
  - Twelve flak turrets (Fire Arc All; Damage 3; Critical 5; Range [Short]; Auto-Fire)
abilities:
  - Boat bay: Holds four ships of silhouette 3 or less.
