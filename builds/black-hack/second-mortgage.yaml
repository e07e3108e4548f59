name: Second Mortgage
system: black-hack
description: A tramp freighter with two turrets, bought on credit.

type: Freighter
ship_die: d10
shield_die: d6
dex_modifier: -1
gunner_seats: 2
occupants: 8
