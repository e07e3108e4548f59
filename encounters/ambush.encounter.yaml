name: Ambush at the Spire
party: [../builds/axiom/patient-margin.yaml]
opposition:
  - {build: ../builds/axiom/raider.yaml, count: 3}
  - ../builds/axiom/false-colours.yaml
gm_notes: |
  The freighter calls for help, and the raiders wait behind the Spire until the party is alongside.

  They want the survey data. Any raider that is Crippled runs.
