# See tests/test_cases.py for the keys.

freighter:
  build: {system: black-hack, name: Long Odds, type: Freighter, ship_die: d10, shield_die: d6, dex_modifier: -1, 
      gunner_seats: 3, occupants: 10}
  stats: {active_roles: 5, passengers: 5, mean_hits: 19}

starfighter:
  build: {system: black-hack, name: Needle, type: Starfighter, ship_die: d6, dex_modifier: 2, gunner_seats: 0, 
      occupants: 1}
  stats: {active_roles: 1, passengers: 0, mean_hits: 5}

overcrowded:
  build: {system: black-hack, name: Sardine, type: Transport, ship_die: d8, gunner_seats: 4, occupants: 4}
  errors: [no-seat]
