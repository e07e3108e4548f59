name: Ship catalog

# Once, in the repository's settings: under Pages, set the source to "GitHub Actions".
# A Pages site is usually public, even when its repository is not.
on:
  push:
    branches: [main, master]
  workflow_dispatch:
permissions:
  contents: read
concurrency:
  group: catalog

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
{% include "install.yml" %}
      # The ship builder runs Python in the browser, which is fetched through npm.
      - uses: actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0
        with:
          node-version: "24"
      - name: Keep the last build and the builder's runtime, so that only what has changed is made again
        uses: actions/cache@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          path: |
            out
            ~/.cache/shipgen
          key: catalog-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: catalog-
      # A crash or a faulty campaign file stops the publishing. An illegal ship, which is status 1, is only left out.
      - name: Build the catalog
        env:
          # Where the builder's Submit button sends a ship, unless shipgen.yaml names a `repository`.
          SHIPGEN_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
          SHIPGEN_BRANCH: ${{ github.ref_name }}
        run: |
          if [ -f shipgen.yaml ]; then shipgen check shipgen.yaml --format github; fi
          # The last build's index must not pass for this one's.
          rm -f out/index.html
          # Once the last ship is deleted, the build writes an empty catalog and gives status 2.
          mkdir -p builds
          highest_status=1
          if [ -z "$(find builds/ -iname '*.y*ml')" ]; then highest_status=2; fi
          # The messages quote the ships' text, so the runner must not read them for commands.
          resume=$(openssl rand -hex 16)
          echo "::stop-commands::$resume"
          status=0
          shipgen build --book --builder 2>&1 || status=$?
          printf '\n::%s::\n' "$resume"
          if [ "$status" -gt "$highest_status" ] || [ ! -s out/index.html ]; then
            echo "::error::The build did not finish, so nothing is published."
            exit 1
          fi
          if [ "$status" = 1 ]; then echo "::warning::An illegal ship was left out of the catalog."; fi
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: out

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
