# See tests/test_cases.py for the keys.

courier:
  build:
    system: genesys
    name: Quicksilver Courier
    silhouette: 3
    speed: 4
    handling: 1
    defense: 1
    armor: 2
    hull_trauma: 15
    system_strain: 12
    complement: 1 pilot, 1 gunner
    weapons: [{name: Twin laser, arc: Forward, damage: 4, critical: 3, range: Medium, qualities: [Linked 1]}]
  stats: {hull_trauma: 15, system_strain: 12, can_evade: true, can_gain_advantage: true, can_barrage: false,
    can_boost_defenses: true, max_forced_move: 3}

slower-courier: {like: courier, build: {speed: 3}, stats: {can_gain_advantage: false}}
parked-courier: {like: courier, build: {speed: 0}, stats: {can_gain_advantage: false, can_evade: false, max_forced_move: 0}}
impossible-courier: {like: courier, build: {speed: 9}, also: [unusual-value], stats: {max_forced_move: 4}}
big-courier: {like: courier, build: {silhouette: 5}, stats: {can_gain_advantage: false, can_evade: false}}

monitor:
  build:
    system: genesys
    name: Harbour Monitor
    silhouette: 6
    speed: 2
    handling: -3
    defense: 0
    armor: 6
    hull_trauma: 70
    system_strain: 41
    weapons: [{name: Mass cannon, count: 4, arc: Port, damage: 9, critical: 3, range: Extreme}]
  stats: {hull_trauma: 70, system_strain: 41, can_evade: false, can_gain_advantage: false, can_barrage: true,
    can_boost_defenses: false, max_forced_move: 2}

fast-monitor: {like: monitor, build: {speed: 5}, stats: {max_forced_move: 4}}
small-monitor: {like: monitor, build: {silhouette: 4}, stats: {can_barrage: false}}
monitor-of-single-guns:
  like: monitor
  build: {weapons: [{name: Gun, damage: 9}, {name: Gun, damage: 9}]}
  stats: {can_barrage: false}
