name: Ship review comment

# This workflow can write, so it checks nothing out and installs nothing. GitHub runs the default branch's copy of it.
on:
  workflow_run:
    workflows: [Ship review]
    types: [completed]
permissions:
  actions: read
  pull-requests: write
# The commit is in the group so that a late review of an old commit cannot cancel the comment on the newest.
concurrency:
  group: comment-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}-${{ github.event.workflow_run.head_sha }}

jobs:
  comment:
    if: github.event.workflow_run.event == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - name: Write or update the pull request's comment
        env:
          GITHUB_TOKEN: ${{ github.token }}
        shell: python3 -I {0}
        run: |
          << comment_script | trim | indent(10) >>
