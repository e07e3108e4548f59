# See tests/test_cases.py for the keys.

escort:
  build:
    system: sta
    name: USS Halberd
    scale: 3
    systems: {communications: 9, computers: 9, engines: 10, sensors: 9, structure: 8, weapons: 11}
    departments: {command: 1, conn: 3, engineering: 2, security: 3, science: 1, medicine: 1}
    talents: [Ablative Armor, Fast Targeting Systems]
    weapons:
    - {name: Phaser cannons, type: cannon}
    - name: Photon torpedoes
      type: photon
      qualities: [High Yield]
  stats:
    shields: 11
    resistance: 5
    power: 10
    crew_support: 3
    breaches: {damaged: 2, disabled: 3, destroyed: 4}
    weapon_dice: [8, 6]

npc-shuttle:
  build:
    system: sta
    name: Raider Skiff
    scale: 1
    small_craft: true
    crew_quality: talented
    systems: {communications: 6, computers: 6, engines: 7, sensors: 6, structure: 6, weapons: 6}
    departments: {conn: 1, security: 1}
    modifiers: {resistance: 1}
  stats: {shields: 3, resistance: 2, power: 4, crew_support: 0, npc_actions: 1, npc_target: 13}

# Halving comes before talents: Shields (7 + 2) // 2 + 5, and Power 9 / 2, rounded up, + 5.
runabout:
  build:
    system: sta
    name: Runabout
    scale: 2
    small_craft: true
    systems: {engines: 9, structure: 7}
    departments: {security: 2}
    talents: [advanced-shields, SECONDARY REACTORS, {name: ablative armour, text: Scorched.}, Improved Hull Integrity]
    weapons: [2x Phaser banks, Phaser array, Quantum torpedoes, {name: Lance, type: cannon, damage: 9}]
  stats:
    shields: 9
    resistance: 5
    power: 10
    crew_support: 0
    breaches: {damaged: 1, disabled: 2, destroyed: 3}
    weapon_dice: [5, 4, 6, 9]
    npc_actions: null

slips:
  build:
    system: sta
    name: Slips
    scale: 5
    systems: {engines: 90, structure: 9}
    talents: [Ablative Armr, Advanced Shields, advanced shields]
    weapons: [Odd beam]
    modifiers: {crew_support: -6}
  also: [unusual-value, misspelt-talent, repeated-talent, no-damage]
  stats: {shields: 14, resistance: 5, power: 90, crew_support: 0, weapon_dice: [0]}
