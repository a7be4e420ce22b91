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
    # Pinned, as a later image has other names for the packages that the tests install.
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/cache@v5
        with:
          path: ~/.cache/queenwalk
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.lock') }}
      # Without conda, the scripts get their tools with rustup, Cargo, npm, Go and apt.
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - name: Choose the Rust whose lints the code passes
        run: |
          source scripts/lib/tools.sh
          rustup default "$RUST_VERSION"
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site, and run every check
        run: .ci/run
        env:
          QUEENWALK_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
