system: glog-astra
name: Shove
class: Tug
improvements: 2
hp: 14
modules:
  - Grappler
  - {name: Canon (d6), count: 1, label: Polite Request}
  - {name: Ghost Drive, text: Skip one round of a fight., large: true, integral: false}
