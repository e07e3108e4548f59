name: Hornet
system: black-hack
description: An engine with a chair strapped to it. Very hard to hit, which is just as well.

type: Starfighter
ship_die: d6
shield_die: d4
dex_modifier: +2
occupants: 1
