system: glog-astra
name: Gnat
class: Fighter
