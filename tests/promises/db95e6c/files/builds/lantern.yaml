system: sta
name: 1701
class: Wayfinder class
registry: NCC-1
mission_profile: Deep survey
service_year: 2368
refits: 1
scale: 4
small_craft: no
crew_quality: talented
systems: {communications: 9, computers: 10, engines: 10, sensors: 11, structure: 8, weapons: 9}
departments: {command: 2, conn: 2, engineering: 3, security: 2, science: 4, medicine: 2}
talents: [Advanced Shields, Thick Skin, {name: Old Charts, text: They are mostly right.}]
traits: [Far from home]
weapons:
  - Phaser Banks (Energy, Range Medium, 7▲, Versatile 2)
  - {name: Tubes, type: photon, count: 2, label: fore and aft, range: Long, qualities: [High Yield]}
  - {name: Ram, damage: 2}
shields: 17
resistance: 5
power: 11
crew_support: 5
modifiers: {shields: 1, resistance: 0, power: 0, crew_support: 0}
