name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/cache@v4
        with:
          path: ~/.cache/queenwalk
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.lock') }}
      # Without conda, the scripts get their tools with rustup, Cargo, npm, Go and apt.
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-go@v5
        with:
          go-version: stable
          cache: false
      - name: Choose the Rust whose lints the code passes
        run: |
          source scripts/lib/tools.sh
          rustup default "$RUST_VERSION"
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build the site, and run every check
        run: .ci/run
        env:
          QUEENWALK_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
