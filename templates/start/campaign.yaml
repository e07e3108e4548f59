# yaml-language-server: $schema=shipgen.campaign.schema.json
# The table's rules. Players can read this file, hidden homebrew included. Paths start from here.
name: << yaml_name >>
paper: letter                     # or a4
# accent: darkred                 # the colour of the pages; put quotes round a code such as "#8a1c1c"

# severity:
#   power-overdrawn: warning      # error, warning, note or off. `shipgen explain` lists the rules

# waivers:                        # each excuses one build from one rule
#   - {build: gm/boss.yaml, rule: no-mount, reason: Alien hull}

axiom:
  max_budget: Fitted              # caps every build: a tier, or a number of BP
  budgets:                        # in place of that cap, by path; the last match wins
    gm/*: Capital Grade
  # banned: [Spinal Lance]
  # house_rules:
  #   damage_threshold: subtract
  # parts:                        # a new name adds a row, and a known one changes it
  #   weapons:
  #     - {name: Graviton Lance, mount: heavy, damage: 45, range: Far, pu: 8, bp: 15}
  #     - {name: Railgun, bp: 14}
