name: Check the rules

on:
  pull_request:
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install botbook
        run: python -m pip install -r .github/botbook.txt
      - run: botbook check --format github
      - run: botbook fmt --check
      - run: botbook test
      - name: Committed engines and pages are current
        if: hashFiles('generated/*') != ''
        run: botbook build --check
