# A player ship.
system: sta
name: USS Far Lantern
registry: NCC-71204
class: Wayfinder class
mission_profile: Deep survey
service_year: 2368
description: Three years past the last relay, and in no hurry to turn round.

scale: 4
systems: {communications: 9, computers: 10, engines: 10, sensors: 11, structure: 8, weapons: 9}
departments: {command: 2, conn: 2, engineering: 3, security: 2, science: 4, medicine: 2}

traits: [Federation starship, A long way from home, Patched with alien parts]
talents:
  - Advanced Shields
  - Improved Hull Integrity
  - {name: Probe Foundry, text: The crew can build any probe they need between scenes.}
  - {name: Old Charts, text: "Once a mission, ask what the last survey found here."}

weapons:
  - {name: Phaser arrays, range: Medium, qualities: [Versatile 2, Area]}
  - {name: Photon torpedoes, count: 2, label: fore and aft, range: Long, qualities: High Yield}
