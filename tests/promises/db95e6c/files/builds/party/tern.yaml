# Every key of an Axiom build, in several of the spellings that people use.
Name: "Tern #2"
system: Axiom
description: A survey ship.
author: Ann
faction: Free Traders
tags: [party, survey]
image: tern.png
chassis: cruiser
budget: 180 BP
crew: 08
Power Core: Military
secondary-core: Standard Core
thrusters: Standard
life_support: Standard
armour: Standard Plating
shields: Standard
sensors: Standard
computer: Standard Nav
weapons:
  - &main {name: Heavy Laser Array, arc: fwd, label: Old Faithful}
  - Heavy Torpedo Launcher
  - Pulse Laser ×1
  - Point Defense Laser: 1
bays: [Secondary Core Bay, {name: Medical Bay, count: 1, label: Sick bay}, Survey Suite]
stations:
  pilot: {name: Ines, dice: 6}
  gunners: [Teague 7D, {name: Moth, dice: 4, count: 1}]
  engineer: Okoro 6D
  science: Vale
  captain: 5
  medic: Lark
  navigator: Wick
condition:
  hp: 60
  ammunition: {Heavy Torpedo Launcher: 3}
  degraded: [sensors]
  offline: [Survey Suite, mount 3]
notes: |
  Crew: eight, on a good day.

  The galley leaks.
gm_notes: The navigator is a spy.
