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
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install shipgen
        env:
          # shipgen's git repository. End it with @TAG or @COMMIT to fix the version.
          SHIPGEN_URL: "https://example.com/tools/shipgen.git@v1"
        run: |
          if [ -z "$SHIPGEN_URL" ]; then
            echo "::error::Set SHIPGEN_URL in this workflow to the https URL of shipgen's git repository."
            exit 1
          fi
          sudo apt-get update -q
          sudo apt-get install -qy --no-install-recommends libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
          pip install -q "git+$SHIPGEN_URL"
      - name: Keep the last build, so that only changed ships are printed again
        uses: actions/cache@v4
        with:
          path: out
          key: catalog-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: catalog-
      # A fault in the campaign file stops the publishing. An illegal ship, which is status 1, is only left out.
      - name: Build the catalog
        run: |
          if [ -f shipgen.yaml ]; then shipgen check shipgen.yaml --format github; fi
          shipgen build --book || { [ $? = 1 ] && echo "::warning::An illegal ship was left out of the catalog."; }
      - uses: actions/upload-pages-artifact@v4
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
        uses: actions/deploy-pages@v4
