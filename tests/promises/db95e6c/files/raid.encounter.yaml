name: The Raid
party: builds/party/tern.yaml
opposition:
  - 2x builds/hulk.yml
  - {build: builds/hulk.yml, count: 1, name: Flagship, gm_notes: It runs when it is hurt.}
gm_notes: They want the survey data.
