name: Long Haul
paper: a4
accent: "#8a1c1c"
templates: look
severity: {power-overdrawn: warning, wasted-upgrade: off}
waivers:
  - {build: builds/hulk.yml, rule: no-mount, reason: Alien hull}
axiom:
  max_budget: Fleet Grade
  budgets: {builds/party/*: 190, drafts: Working}
  banned: [Spinal Lance]
  house_rules:
    capital_mounts: any
    secondary_core_bay: required
    wild_die: plain
    damage_threshold: subtract
    missile_bonus: extra
    crits_through_shields: false
  parts:
    tiers: [{name: Scrap, bp: 99}]
    chassis:
      - {name: Barge, bp: 9, cat: 3, size: Large, maneuverability: Poor, hp: 90, hp_increment: 10, dt: 2, ct: 18,
         mounts: [2x Heavy forward, {mount: light, count: 2, arc: turret}], bays: 3, min_crew: 1, max_crew: 9}
    cores: [{name: Slag Core, bp: 4, min_cat: 1, max_cat: 4, output: 60}]
    thrusters: [{name: Sails, bp: 2, pu: 1, shift: 1}]
    life_support: [{name: Algae Tanks, bp: 1, pu: 1, capacity: 9}]
    armor: [{name: Ice, bp: 2, av: 1, hp_increments: 2, dt: 1}]
    shields: [{name: Bubble, bp: 3, pu: 2, sp: 33, regen: 3}]
    sensors: [{name: Crow's Nest, bp: 1, pu: 1, rating: 2, range: Far}]
    computers: [{name: Abacus, bp: 1, pu: 0, piloting: 1, tactical: 1, ftl: none}]
    traits: [{name: Sticky, text: "Holds on for {value} Turns.", brief: holds on, value: 2, harmless: false}]
    weapons:
      - {name: Harpoon, bp: 5, pu: 2, mount: heavy, damage: 20, bonus: 5, range: Near, ammo: 4, arc: mount,
         traits: [Sticky 3, {name: Penetrating, value: 2}]}
      - {name: Sting, bp: 1, mount: light, damage: 9, range: Far, hidden: true}
      - {name: Railgun, bp: 14}
    modules:
      - {name: Garden, bp: 1, pu: 1, text: Fresh greens., cargo: 5, crew: 2, medicine_dice: 1, repair_dice: 1,
         vital: true, concealed: true}
      - {name: Gun Blister, bp: 2, mount: small, holds_core: false}
sta:
  parts:
    talents: [{name: Thick Skin, text: Built to last., shields: 1, resistance: 1, power: 1, crew_support: 1}]
glog-astra:
  parts:
    classes: [{name: Tug, hull_dice: 3, hp: 11, modules: [Grappler, Shield], integral: [Grappler], takes_bays: true}]
    modules:
      - {name: Grappler, text: Holds a ship., large: true, rare: true, damage: d4, hp: 1, cargo: 1, missiles: 1}
