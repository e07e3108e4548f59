"""A campaign with a secret of every kind, each of which holds one word that a scan can look for."""

from tests.support import FRIGATE, write

MARKER = "zqx"

CAMPAIGN = """\
# zqx: the mayor did it
name: Ki Nebula
accent: darkred
templates: look
repository: https://ann:zqx@github.com/ann/ki
severity: {power-overdrawn: warning}
waivers:
  - {build: builds/waived.yaml, rule: no-mount, reason: Salvaged gun}
  - {build: builds/waived.yaml, rule: over-budget, reason: Paid for by zqx}
  - {build: gm/zqx-boss.yaml, rule: no-mount, reason: zqx hull}
axiom:
  max_budget: Zqx Purse  # zqx
  budgets:
    builds/party/*: Working
    builds/rich: 150
    builds/free/*: Zqx Vault
    builds/zqx-next-week.yaml: 500
    gm/*: Capital Grade
  banned: [Spinal Lance, Zqx Ray]
  house_rules: {capital_mounts: any}
  parts:
    tiers:
      - {name: Zqx Purse, bp: 60, hidden: true}
      - {name: Zqx Vault, hidden: true}
      - {name: Working, bp: 50, hidden: true}
    traits:
      - {name: Zqx Curse, text: zqx, hidden: true}
      - {name: Zqx Dud, text: zqx, harmless: true, hidden: true}
      - {name: Homing, text: zqx, hidden: true}
    weapons:
      - {name: Zqx Ray, mount: light, damage: 9, range: Far, bp: 1, hidden: true}
      - {name: Zqx Dart, mount: light, damage: 9, range: Far, bp: 1, hidden: true}
      - {name: Railgun, range: zqx, hidden: true}
      - {name: Ion Cannon, bp: 2}
      - {name: Mining Laser, bp: 90}
      - {name: Sting, mount: light, damage: 9, range: Far, bp: 3, traits: [zqx curse, Homing, Penetrating 3]}
      - {name: Tickler, mount: light, damage: 50, range: Far, bp: 3, traits: [Zqx Dud]}
glog-astra:
  parts:
    modules:
      - {name: Zqx Eye, text: zqx, large: true, hidden: true}
      - {name: Canon, large: true, text: zqx, hidden: true}
    classes:
      - {name: Tub, hull_dice: 2, modules: [Zqx Eye, Cargo]}
      - {name: Idol, hull_dice: 2, modules: [Zqx Eye], integral: [Zqx Eye]}
sta:
  parts:
    talents:
      - {name: Zqx Drive, text: zqx, hidden: true}
"""

WREN = f"# zqx: bought on credit\n{FRIGATE}gm_notes: The cook is zqx.\n"


def write_secretive_campaign():
    """Writes the campaign into the working folder, and returns its file."""
    write("builds/wren.yaml", WREN)
    write("builds/waived.yaml", FRIGATE.replace("Wren", "Waived") + "weapons: [3x Ion Cannon]\n")
    write("gm/zqx-boss.yaml", FRIGATE.replace("Wren", "Zqx Boss"))
    write("look/print/extra.css", "{# zqx #}\nh1 { background: url(\"{{ file('crest.svg') }}\") }\n")
    write("look/crest.svg", "<svg/>")
    write("look/zqx-lair.svg", "<svg>zqx</svg>")
    return write("shipgen.yaml", CAMPAIGN)
