# Once, in the repository's settings: Pages, Source, GitHub Actions.
name: Publish the site and the app

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install botbook
        run: python -m pip install -r .github/botbook.txt
      - run: botbook test
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build for that address
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: botbook build --site-url "$SITE_URL"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site/_build
      - id: deploy
        uses: actions/deploy-pages@v4
