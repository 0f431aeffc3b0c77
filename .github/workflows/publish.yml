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
      - name: Build a ready UF2 for each board and each Pico that suits it
        env:
          RELEASE: 20260406-v1.28.0 # of MicroPython, as in the names on micropython.org/download
        run: |
          mkdir micropython
          for pico in RPI_PICO RPI_PICO_W RPI_PICO2 RPI_PICO2_W; do
            curl --fail --silent --show-error --location --retry 3 --output "micropython/$pico.uf2" \
              "https://micropython.org/resources/firmware/$pico-$RELEASE.uf2"
          done
          uv run --locked --no-dev python -m host_sim.usb.uf2.for_the_site site micropython/*.uf2
      - uses: actions/upload-pages-artifact@v5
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
        uses: actions/deploy-pages@v5
