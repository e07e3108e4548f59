- id: shipgen-check
  name: Check starship builds
  description: Judges everything in builds/ when a YAML file or a picture is committed.
  language: python
  entry: shipgen check
  files: (?i)\.(ya?ml|png|jpe?g)$
  # A change to shipgen.yaml can make any ship illegal.
  pass_filenames: false
