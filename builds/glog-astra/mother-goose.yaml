system: glog-astra
name: Mother Goose
faction: Free Salvagers
class: Carrier
improvements: 2
hp: 29
modules:
  - Bay
  - Heavy Shield
  - Heat Ray
  - Cargo
  - Cloaker
  - {name: Scrap Magnet, text: "Activate: draw one disabled ship alongside.", integral: true}
