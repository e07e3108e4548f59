system: glog-astra
name: Due Tuesday
description: A crew's first ship, and the whole of their debt.
class: Frigate
modules: [Canon, Shield, Plating, Missiles]
