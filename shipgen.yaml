axiom:
  banned: [Titan, Railgun]
  parts:
    weapons:
      - {name: Ghost Gun, mount: light, damage: 10, range: Near, bp: 2, hidden: true}
      - {name: Empty, mount: light, damage: 10, range: Near, bp: 2}
