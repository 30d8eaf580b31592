name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  pages: read

concurrency:
  group: ${{ github.ref }}

jobs:
  test:
    # The runner and Rust are pinned, so that no new lint can stop a release. Raise them by hand.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cargo/battleship-tools
            ~/.cargo/bin/trunk
            ~/.cargo/bin/wasm-bindgen
            ~/.cargo/bin/wasm-opt
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
          restore-keys: ${{ runner.os }}-${{ env.RUSTUP_TOOLCHAIN }}-
      - run: scripts/test
      - id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v5
      # Only now, so that no test reaches those relays.
      - name: Build again with the site's address and the relays
        if: github.event_name == 'push'
        run: trunk build --release --dist target/site
        env:
          BATTLESHIP_SITE: ${{ steps.pages.outputs.base_url }}
          BATTLESHIP_RELAYS: ${{ vars.BATTLESHIP_RELAYS }}
      # The very build that the browser tests passed on, but for those addresses.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
