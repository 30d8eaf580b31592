# shellcheck shell=bash
# Finds or installs the tools that scripts/serve and scripts/test need. Nothing here uses sudo.

CARGO_BIN="${CARGO_HOME:-$HOME/.cargo}/bin"
TOOLS="${CARGO_HOME:-$HOME/.cargo}/battleship-tools"
TRUNK_VERSION=0.21.14
WASM_TARGET=wasm32-unknown-unknown
STOCK_RELAY=nostr-relay==1.14
USERS_PATH=$PATH
PATH="$PATH:$CARGO_BIN"

say() { printf '==> %s\n' "$*" >&2; }
give_up() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# Puts a program beside cargo's own, so that plain `trunk` finds it afterwards.
expose() {
  mkdir -p "$CARGO_BIN" && ln -sf "$1" "$CARGO_BIN/" && hash -r
}

# from_conda PROGRAM PACKAGE
from_conda() {
  have micromamba || return 1
  say "Looking for $2 on conda-forge"
  micromamba create --quiet --yes --prefix "$TOOLS/$1" --override-channels --channel conda-forge "$2" >/dev/null 2>&1 &&
    expose "$TOOLS/$1/bin/$1"
}

# from_apt PACKAGE...: only for root, who needs no sudo.
from_apt() {
  { [ "$(id -u)" = 0 ] && have apt-get; } || return 1
  say "Installing $* with apt"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >/dev/null
}

has_wasm_target() {
  [ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]
}

need_wasm_target() {
  have cargo || give_up "Rust is missing. Install it from https://rustup.rs and run this again."
  has_wasm_target && return
  say "Adding Rust's $WASM_TARGET target"
  have rustup && rustup target add "$WASM_TARGET" && return
  if [ ! -x "$TOOLS/rust/bin/cargo" ] && have micromamba; then
    say "Installing a Rust that has it from conda-forge"
    micromamba create --quiet --yes --prefix "$TOOLS/rust" --override-channels --channel conda-forge \
      rust=1.96 "rust-std-$WASM_TARGET=1.96" || true
  fi
  PATH="$TOOLS/rust/bin:$PATH"
  has_wasm_target || give_up "Could not add the target. Install rustup, then run: rustup target add $WASM_TARGET"
  say "To run trunk yourself, first run: export PATH=\"$TOOLS/rust/bin:\$PATH\""
}

has_trunk() {
  local version
  version=$(trunk --version 2>/dev/null) || return 1
  [ "$(printf '%s\n' "$TRUNK_VERSION" "${version#trunk }" | sort -V | head -n 1)" = "$TRUNK_VERSION" ]
}

need_trunk() {
  has_trunk && return
  PATH="$CARGO_BIN:$PATH"
  from_conda trunk "trunk=$TRUNK_VERSION" && return
  say "Building Trunk $TRUNK_VERSION, which takes some minutes"
  cargo install trunk --version "$TRUNK_VERSION" --locked --force ||
    give_up "Could not install Trunk. Run: cargo install trunk --version $TRUNK_VERSION --locked"
}

# The program must match the library's version exactly.
need_wasm_bindgen() {
  local version
  version=$(tr -d '\r' <Cargo.lock | sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}')
  [ "$(wasm-bindgen --version 2>/dev/null | cut -d ' ' -f 2)" = "$version" ] && return
  PATH="$CARGO_BIN:$PATH"
  from_conda wasm-bindgen "wasm-bindgen-cli=$version" && return
  say "Building wasm-bindgen $version, which takes a minute or two"
  # Unoptimised, it builds in half the time, and still takes only a second on a module. Its default
  # features are for a test runner's downloads.
  cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --no-default-features --force \
    --config profile.release.opt-level=0 ||
    give_up "Could not install wasm-bindgen. Run: cargo install wasm-bindgen-cli --version $version --bin wasm-bindgen"
}

need_build_tools() {
  need_wasm_target
  need_trunk
  need_wasm_bindgen
  PATH=$USERS_PATH have trunk || say "To run trunk yourself, add $CARGO_BIN to your PATH"
}

need_wasm_opt() {
  wasm-opt --version >/dev/null 2>&1 && return
  from_conda wasm-opt "binaryen>=121" && return
  say "Installing wasm-opt from npm"
  { npm install --silent --prefix "$TOOLS/binaryen" binaryen@132 && expose "$TOOLS/binaryen/node_modules/.bin/wasm-opt"; } ||
    give_up "Could not install wasm-opt. Run: npm install --global binaryen"
}

need_node_packages() {
  have npm || give_up "Node is missing. Install version 20.19 or later from https://nodejs.org and run this again."
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "Installing the Node packages"
  npm ci --silent || give_up "Could not install the Node packages. Run: npm ci"
}

need_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy ||
    give_up "Could not install Rust's linters. Run: rustup component add rustfmt clippy"
  have shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck ||
    give_up "Could not install ShellCheck. Run: sudo apt-get install shellcheck (or: brew install shellcheck)"
}

need_actionlint() {
  have actionlint || from_conda actionlint actionlint ||
    give_up "Could not install actionlint. Run: go install github.com/rhysd/actionlint/cmd/actionlint@latest (or: brew install actionlint)"
}

need_chromium() {
  node tests/e2e/support/chromium.js && return
  from_apt chromium chromium-headless-shell && node tests/e2e/support/chromium.js && return
  say "Downloading Playwright's Chromium"
  npx playwright install chromium ||
    give_up "Could not install Chromium. Run: sudo apt-get install chromium (or set CHROMIUM to a browser's path)"
}

need_other_browsers() {
  { have firefox-esr || have firefox; } && have WebKitWebDriver && have xvfb-run && return
  from_apt firefox-esr webkit2gtk-driver xvfb xauth ||
    give_up "Could not install Firefox and WebKit. Run: sudo apt-get install firefox-esr webkit2gtk-driver xvfb xauth"
}

# A relay that others wrote, for the slow tests.
need_stock_relay() {
  local venv=$TOOLS/stock-relay
  "$venv/bin/python" -m pip freeze 2>/dev/null | tr _ - | grep -x "$STOCK_RELAY" >/dev/null && return
  say "Installing $STOCK_RELAY"
  { python3 -m venv --clear "$venv" || { from_apt python3-venv && python3 -m venv --clear "$venv"; }; } ||
    give_up "Could not make a Python environment. Run: sudo apt-get install python3-venv"
  "$venv/bin/python" -m pip install --quiet "$STOCK_RELAY" ||
    give_up "Could not install the stock relay. Run: $venv/bin/python -m pip install $STOCK_RELAY"
}

# cargo_server COMMAND [ARGUMENT...]: runs cargo on the server, in the profile that builds soonest.
# TLS is slow to compile, and only `check` needs it, for a wss:// address.
cargo_server() {
  cargo "$1" --locked --package battleship-server --profile server-dev --no-default-features "${@:2}"
}

# All that a release build and a browser to drive it take.
need_browser_tools() {
  # These downloads leave the processor to wasm-bindgen's build.
  { need_node_packages; need_chromium; } &
  local downloading=$!
  need_build_tools
  need_wasm_opt
  wait "$downloading"
}

# The release build that the browser tests, the benchmark and the screenshots use. It has no list of
# relays, so that they reach no other machine.
build_site() {
  say "Building the release"
  env -u BATTLESHIP_RELAYS trunk build --release --dist target/site
}

# The release that the benchmark is held against, and that plays this one in the slow tests.
build_yardstick() {
  [ -d target/yardstick/dist ] && return
  say "Building release 78ae4e2"
  mkdir -p target/yardstick
  git archive 78ae4e2 | tar -x -C target/yardstick
  (cd target/yardstick && env -u BATTLESHIP_RELAYS trunk build --release)
}
