name: Ship review

# The token only reads, and nothing private is needed, so this works for a pull request from a fork.
# comment.yml follows this workflow by its name, and puts the outcome on the pull request.
on: pull_request
permissions:
  contents: read

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.12"
      - name: Install shipgen
        run: |
          sudo apt-get update -q
          sudo apt-get install -qy --no-install-recommends libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
          pip install -q -r requirements/run.txt
          pip install -q --no-deps --no-build-isolation .
      - name: Review the branch
        env:
          BASE: origin/${{ github.base_ref }}
          TRUST: ${{ github.event.pull_request.user.login == github.repository_owner && '--trust-campaign' || '' }}
        run: |
          # The report quotes the branch's text, so the runner must not read it for commands.
          resume=$(openssl rand -hex 16)
          echo "::stop-commands::$resume"
          status=0
          shipgen review --base "$BASE" --sheets "$RUNNER_TEMP/sheets" --annotations "$RUNNER_TEMP/annotations" \
            ${TRUST:+"$TRUST"} > "$RUNNER_TEMP/report.md" 2> "$RUNNER_TEMP/messages" || status=$?
          cat "$RUNNER_TEMP/report.md" "$RUNNER_TEMP/messages"
          printf '\n::%s::\n' "$resume"
          if [ -f "$RUNNER_TEMP/annotations" ]; then cat "$RUNNER_TEMP/annotations"; fi
          cat "$RUNNER_TEMP/report.md" >> "$GITHUB_STEP_SUMMARY"
          exit "$status"
      - name: Upload the report, for the pull request's comment
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: report
          path: ${{ runner.temp }}/report.md
          if-no-files-found: ignore
      - name: Upload the changed ships' sheets
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: sheets
          path: ${{ runner.temp }}/sheets
          if-no-files-found: ignore
