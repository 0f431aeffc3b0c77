# Publishes the exhibit with GitHub Pages. In the repository's settings, under Pages, choose
# "GitHub Actions" as the source. Each run then shows the site's address.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: publish

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v7
      - name: Build the site, the single file and the ready-made PDFs
        run: |
          uv run --locked --no-dev matchbox web --out site
          uv run --locked --no-dev matchbox web --out site/matchbox-brain.html
          cp -r docs/kits site/kits
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
