name: Show what changes in play

on:
  pull_request:
    paths: ["handbook/**"]

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: diff-${{ github.ref }}
  cancel-in-progress: true

jobs:
  diff:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2 # HEAD is the trial merge, and its first parent is the base
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install botbook
        run: python -m pip install -r .github/botbook.txt
      - name: Compare with the base
        run: |
          botbook diff HEAD^1 --format markdown > "$RUNNER_TEMP/diff.md"
          cat "$RUNNER_TEMP/diff.md" >> "$GITHUB_STEP_SUMMARY"
      - name: Comment on the pull request
        # A fork may not comment. Its diff is in the run's summary.
        if: github.event.pull_request.head.repo.full_name == github.repository
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: |
          if [ "$(wc -c < "$RUNNER_TEMP/diff.md")" -gt 65000 ]; then
            run="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID"
            echo "[The diff]($run) is too long for a comment." > "$RUNNER_TEMP/diff.md"
          fi
          gh pr comment "$NUMBER" --edit-last --create-if-none --body-file "$RUNNER_TEMP/diff.md"
