# See tests/test_cases.py for the keys.

fighter: {build: {system: glog-astra, name: A, class: Fighter}, stats: {hp: 3, slots: 2, slots_used: 2, shield: 2}}
frigate: {build: {system: glog-astra, name: A, class: Frigate}, stats: {hp: 7, slots: 4, slots_used: 4, missiles: 2}}
cruiser: {build: {system: glog-astra, name: A, class: Cruiser}, stats: {hp: 14, slots: 5, slots_used: 5, shield: 3}}
carrier: {build: {system: glog-astra, name: A, class: Carrier}, stats: {hp: 20, slots: 6, slots_used: 6, fighters: 2}}
freighter:
  build: {system: glog-astra, name: Mule, class: Freighter}
  stats: {hp: 13, slots: 5, slots_used: 5, shield: 3, cargo: 2}

stripped: {like: cruiser, build: {modules: []}, stats: {slots_used: 0, shield: 0}}
two-shields: {like: cruiser, build: {modules: [Shield, Heavy Shield]}, stats: {slots_used: 3}}
bay-in-a-cruiser: {like: cruiser, build: {modules: [Bay]}, also: [unusual-bay], stats: {slots_used: 2, shield: 0}}
improved-once: {like: fighter, build: {improvements: 1}, stats: {hp: 6, slots: 3}}
improved-thrice: {like: fighter, build: {improvements: 3}, errors: [too-many-improvements], stats: {hp: 12, slots: 5}}
best-roll: {like: fighter, build: {improvements: 2, hp: 18}, stats: {hp: 18, slots: 4}}
under-the-worst-roll: {like: cruiser, build: {hp: 3}, errors: [hp-out-of-range], stats: {hp: 3}}

shrunken-railgun:
  like: fighter
  build: {modules: [{name: Railgun, large: false}, Shield]}
  errors: [no-slot]
  also: [fixed-size]
  stats: {slots_used: 3}

first-ship:
  build: {system: glog-astra, name: Borrowed Time, class: Frigate, modules: [Canon, Shield, Plating, Boosters]}
  stats: {hp: 10, slots: 4, slots_used: 4, shield: 2, cargo: 0}

first-ship-with-its-total: {like: first-ship, build: {hp: 10}, also: [plating-twice], stats: {hp: 13}}

improved:
  build:
    system: glog-astra
    name: Old Thunder
    class: Frigate
    improvements: 2
    hp: 16
    modules: [Railgun, Heavy Shield, Plating, {name: Ghost Drive, text: Skip one round of a fight.}]
  stats: {hp: 19, slots: 6, slots_used: 6, shield: 3}

overloaded:
  build: {system: glog-astra, name: Too Much Gun, class: Fighter, hp: 9, modules: [Railgun, Shield]}
  errors: [hp-out-of-range, no-slot]
  stats: {slots: 2, slots_used: 3}
