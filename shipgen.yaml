genesys:
  parts:
    qualities:
      - Linked X: Up to {value} more hits.
      - {name: Breach, text: It melts armor.}
      - {name: Breach 9, text: It ignores everything.}
      - {name: Auto-fire, text: It sprays.}
      - {name: Soul Drain, text: It feeds on the pilot., hidden: true}
