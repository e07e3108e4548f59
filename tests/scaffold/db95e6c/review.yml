name: Ship review

# The token only reads, and nothing private is needed, so this works for a pull request from a fork.
on: pull_request
permissions:
  contents: read

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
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
      # GitHub shows ten annotations of each kind. The summary below has the rest, and the verdict.
      - name: Mark the faults in the files
        continue-on-error: true
        run: shipgen check --format github
      - name: Review the branch
        env:
          BASE: origin/${{ github.base_ref }}
          TRUST: ${{ github.event.pull_request.user.login == github.repository_owner && '--trust-campaign' || '' }}
        run: shipgen review --base "$BASE" --sheets "$RUNNER_TEMP/sheets" ${TRUST:+"$TRUST"} >> "$GITHUB_STEP_SUMMARY"
      - name: Upload the changed ships' sheets
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: sheets
          path: ${{ runner.temp }}/sheets
          if-no-files-found: ignore
