name: Writ of Seizure
system: black-hack
description: The bank's corvette, with a company of bailiffs aboard.

type: Corvette
ship_die: d20
shield_die: d12
dex_modifier: -3
gunner_seats: 6
occupants: 60
