# See tests/test_cases.py for the keys.

stellarhawk:
  build:
    name: Stellarhawk Interceptor
    chassis: Frigate
    budget: Fitted
    power_core: Compact Core
    thrusters: Enhanced
    life_support: Emergency
    armor: Reinforced Hull
    shields: Basic Shield
    sensors: Basic Sensors
    computer: Standard Nav
    weapons: [2x Light Laser Cannon]
  also: [wasted-upgrade]
  stats:
    bp_total: 33
    bp_budget: 75
    hp: 35
    hp_bands: [27, 18, 9]
    sp: 10
    shield_regen: 2
    av: 1
    dt: 0
    ct: 5
    maneuverability: Perfect
    defense: 3
    turn: 0
    piloting_dice: 3
    tactical_dice: 0
    sensor_rating: 1
    sensor_dice: 0
    pu_output: 18
    pu_passive: 12
    pu_free: 6
    pu_volley: 4
    crew_capacity: 4
    cargo_tons: 0
    ftl: false

survey-destroyer:
  build:
    name: Survey Destroyer
    chassis: Destroyer
    budget: 80
    power_core: Standard Core
    thrusters: Standard
    life_support: Standard
    armor: Light Plating
    shields: Light Shield
    sensors: Military Sensors
    computer: Standard Nav
    weapons: [Heavy Laser Array, 2x Point Defense Laser]
    bays: [Survey Suite, Science Laboratory, Medical Bay, Cargo Hold]
  also: [volley-shortfall]
  stats:
    bp_total: 78
    bp_budget: 80
    hp: 60
    hp_bands: [45, 30, 15]
    sp: 20
    shield_regen: 3
    av: 2
    dt: 0
    ct: 10
    maneuverability: Good
    defense: 3
    turn: 1
    piloting_dice: 2
    tactical_dice: 0
    sensor_rating: 3
    sensor_dice: 2
    pu_output: 28
    pu_passive: 23
    pu_free: 5
    pu_volley: 10
    crew_capacity: 20
    cargo_tons: 50
    ftl: false

seraphim:
  build:
    name: Seraphim
    chassis: Battlecruiser
    budget: Capital Grade
    power_core: Heavy Core
    thrusters: Capital Standard
    life_support: Extended
    armor: Standard Plating
    shields: Military Shield
    sensors: Military Sensors
    computer: Military FTL Nav
    weapons: [2x Heavy Laser Array, Railgun, 4x Autocannon]
    bays: [Armory, Medical Bay, Fighter Bay]
  also: [volley-shortfall]
  stats:
    bp_total: 255
    bp_budget: null
    hp: 240
    hp_bands: [180, 120, 60]
    sp: 55
    shield_regen: 8
    av: 3
    dt: 0
    ct: 35
    maneuverability: Average
    defense: 2
    turn: 2
    piloting_dice: 2
    tactical_dice: 1
    sensor_rating: 3
    sensor_dice: 2
    pu_output: 65
    pu_passive: 38
    pu_free: 27
    pu_volley: 31
    crew_capacity: 50
    cargo_tons: 0
    ftl: true

everything-titan:
  build:
    name: Everything Titan
    chassis: Titan
    budget: Capital Grade
    crew: 600
    power_core: Titan Core
    secondary_core: Titan Core
    thrusters: Colossal
    life_support: Capital
    armor: Capital Armor
    shields: Capital Shield
    sensors: Capital Array
    computer: Military FTL Nav
    weapons: [Mass Driver, Spinal Lance, 2x Heavy Laser Array, 2x Railgun, Heavy Torpedo Launcher, Ion Cannon, Siege
        Laser, Heavy Mining Laser, 3x Pulse Laser, 3x Autocannon, 3x Plasma Caster, 3x Standard Missile Launcher, 3x
        Arc Emitter, 3x Flak Battery, 2x Point Defense Laser, Light Laser Cannon, Light Kinetic Cannon, Light 
        Missile Launcher, Mining Laser, ECM Pod]
    bays: [Extended Crew Quarters, Passenger Berths, Cryo Bay, Medical Bay, Science Laboratory, Engineering Workshop,
      Fighter Bay, Communications Array, Survey Suite, Smuggler's Holds, Detention Block, Diplomatic Suite, 
        Automated Turret, Brig Medical Unit, Secondary Core Bay]
  stats:
    bp_total: 918
    bp_budget: null
    hp: 620
    hp_bands: [465, 310, 155]
    sp: 130
    shield_regen: 18
    av: 6
    dt: 30
    ct: 50
    maneuverability: Clumsy
    defense: 1
    turn: 4
    piloting_dice: 0
    tactical_dice: 1
    sensor_rating: 5
    sensor_dice: 3
    pu_output: 195
    pu_passive: 91
    pu_free: 104
    pu_volley: 162
    crew_capacity: 608
    cargo_tons: 0
    ftl: true

survey-destroyer-at-fitted:
  like: survey-destroyer
  build: {budget: Fitted}
  errors: [over-budget]
  stats: {bp_budget: 75}

exactly-on-budget:
  like: survey-destroyer
  build: {budget: 78}
  stats: {bp_budget: 78}

armed-salvage-destroyer:
  build:
    name: Scrap Dog
    chassis: Destroyer
    budget: Salvage
    power_core: Compact Core
    thrusters: Basic
    life_support: Emergency
    weapons: [2x Light Laser Cannon]
  stats:
    bp_total: 25
    bp_budget: 25
    hp: 40
    hp_bands: [30, 20, 10]
    sp: 0
    shield_regen: 0
    av: 0
    dt: 0
    ct: 10
    maneuverability: Average
    defense: 2
    turn: 2
    piloting_dice: 0
    tactical_dice: 0
    sensor_rating: 0
    sensor_dice: 0
    pu_output: 18
    pu_passive: 3
    pu_free: 15
    pu_volley: 4
    crew_capacity: 4
    cargo_tons: 200
    ftl: false

undersized-core:
  build: {name: Slow Barge, chassis: Industrial, budget: Salvage, power_core: Micro Core, thrusters: Standard, 
      life_support: Standard}
  also: [undersized-core]
  stats:
    bp_total: 20
    bp_budget: 25
    hp: 40
    hp_bands: [30, 20, 10]
    sp: 0
    shield_regen: 0
    av: 0
    dt: 0
    ct: 10
    maneuverability: Average
    defense: 2
    turn: 2
    piloting_dice: 0
    tactical_dice: 0
    sensor_rating: 0
    sensor_dice: 0
    pu_output: 12
    pu_passive: 5
    pu_free: 7
    pu_volley: 0
    crew_capacity: 20
    cargo_tons: 200
    ftl: false

oversized-core:
  like: stellarhawk
  build: {power_core: Standard Core}
  errors: [wrong-size]
  stats: {bp_total: 36, pu_output: 28, pu_free: 16}

ftl-on-small-hull:
  like: survey-destroyer
  build: {budget: 120, computer: FTL Nav, bays: null}
  errors: [wrong-size]
  stats: {bp_total: 79, bp_budget: 120, pu_passive: 19, pu_free: 9, cargo_tons: 200}

fighter-bay-on-small-hull:
  like: survey-destroyer
  build:
    bays: [Fighter Bay]
  errors: [wrong-size]
  stats: {bp_total: 71, pu_passive: 18, pu_free: 10, cargo_tons: 150}

overdrawn:
  like: survey-destroyer
  build: {power_core: Compact Core}
  errors: [power-overdrawn]
  stats: {bp_total: 75, pu_output: 18, pu_free: -5}

power-exactly-used:
  like: stellarhawk
  build: {power_core: Micro Core}
  stats: {bp_total: 31, pu_output: 12, pu_free: 0}

no-thrusters:
  like: stellarhawk
  build: {thrusters: null}
  errors: [missing-subsystem]
  stats: {bp_total: 26, pu_passive: 8, pu_free: 10}

small-weapon-in-light-mount:
  like: stellarhawk
  build:
    weapons: [Autocannon]
  errors: [no-mount]
  stats: {bp_total: 34, pu_volley: 3}

light-weapons-listed-first:
  like: survey-destroyer
  build:
    weapons: [2x Mining Laser, Pulse Laser]
  stats: {bp_total: 73, pu_volley: 7}

heavy-weapon-in-capital-mount:
  like: everything-titan
  build:
    weapons: [9x Railgun]
  errors: [no-mount]
  stats: {bp_total: 746, pu_volley: 63}

automated-turret:
  like: survey-destroyer
  build:
    budget: 120
    weapons: [Heavy Laser Array, 2x Point Defense Laser, Light Laser Cannon]
    bays: [Automated Turret]
  stats: {bp_total: 71, bp_budget: 120, pu_passive: 19, pu_free: 9, pu_volley: 12, cargo_tons: 150}

secondary-core:
  like: seraphim
  build:
    bays: [Armory]
    secondary_core: Heavy Core
  stats: {bp_total: 270, pu_output: 97, pu_passive: 34, pu_free: 63, cargo_tons: 50}

secondary-core-in-its-bay:
  like: seraphim
  build:
    bays: [Armory, Medical Bay, Secondary Core Bay]
    secondary_core: Industrial Core
  stats: {bp_total: 261, pu_output: 82, pu_passive: 36, pu_free: 46}

secondary-core-without-room:
  like: seraphim
  build: {secondary_core: Heavy Core}
  errors: [no-bay]
  stats: {bp_total: 280, pu_output: 97, pu_free: 59}

too-few-crew:
  like: seraphim
  build: {crew: 4}
  errors: [crew-out-of-range]

too-many-crew:
  like: stellarhawk
  build: {crew: 3}
  errors: [crew-out-of-range]

life-support-short:
  like: survey-destroyer
  build: {life_support: Emergency, crew: 6}
  errors: [life-support-short]
  stats: {bp_total: 76, pu_passive: 22, pu_free: 6, crew_capacity: 4}

crew-quarters:
  like: survey-destroyer
  build:
    life_support: Emergency
    bays: [Extended Crew Quarters]
    crew: 12
  stats: {bp_total: 65, pu_passive: 16, pu_free: 12, crew_capacity: 12, cargo_tons: 150}

crowded-battleship:
  like: seraphim
  build:
    name: Crowded Battleship
    chassis: Battleship
    power_core: Capital Core
    thrusters: Capital Enhanced
    armor: Military Plating
    shields: Heavy Shield
    sensors: Long-Range Array
    weapons: [Heavy Laser Array, Railgun, Heavy Torpedo Launcher, Ion Cannon, Pulse Laser, Autocannon, Plasma Caster,
      Standard Missile Launcher, Arc Emitter, Flak Battery, Point Defense Laser, Light Laser Cannon, Light Kinetic 
        Cannon]
    bays: [3x Automated Turret]
  stats:
    bp_total: 364
    hp: 385
    hp_bands: [289, 193, 97]
    sp: 80
    shield_regen: 12
    av: 5
    dt: 15
    ct: 40
    maneuverability: Good
    defense: 3
    turn: 1
    piloting_dice: 3
    sensor_rating: 4
    pu_output: 90
    pu_passive: 53
    pu_free: 37
    pu_volley: 51

no-budget:
  like: seraphim
  build: {budget: null}
  also: [no-budget]

oversized-secondary-core:
  like: survey-destroyer
  build: {budget: 120, bays: null, secondary_core: Military Core}
  errors: [wrong-size]
  stats: {bp_total: 81, bp_budget: 120, pu_output: 52, pu_passive: 16, pu_free: 36, cargo_tons: 150}

armed-and-blind:
  like: stellarhawk
  build: {sensors: null}
  also: [no-sensors]
  stats: {bp_total: 31, sensor_rating: 0, pu_passive: 10, pu_free: 8}

short-sighted:
  like: everything-titan
  build:
    chassis: Capital
    crew: 100
    power_core: Capital Core
    secondary_core: Heavy Core
    thrusters: Gargantuan
    sensors: null
    weapons: [Mass Driver]
    bays: null
  also: [beyond-sensors]
  stats:
    bp_total: 432
    hp: 500
    hp_bands: [375, 250, 125]
    dt: 25
    ct: 45
    maneuverability: Poor
    defense: 2
    turn: 3
    piloting_dice: 1
    sensor_rating: 0
    sensor_dice: 0
    pu_output: 122
    pu_passive: 50
    pu_free: 72
    pu_volley: 15
    crew_capacity: 400
    cargo_tons: 450

three-faults:
  like: stellarhawk
  build:
    budget: Salvage
    shields: Standard Shield
    weapons: [3x Mining Laser]
  errors: [no-mount, over-budget, wrong-size]
  stats: {bp_total: 42, bp_budget: 25, sp: 35, shield_regen: 5, pu_passive: 15, pu_free: 3, pu_volley: 6}

arcs-named:
  like: seraphim
  build:
    weapons:
    - {name: Heavy Laser Array, count: 2, arc: forward}
    - {name: Railgun, arc: turret}
    - {name: Autocannon, count: 2, arc: port}
    - {name: Autocannon, count: 2, arc: starboard}

arc-not-available:
  like: survey-destroyer
  build:
    weapons:
    - {name: Heavy Laser Array, arc: turret}
    - 2x Point Defense Laser
  errors: [no-mount]
