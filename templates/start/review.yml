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
{% include "install.yml" %}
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
