# shellcheck shell=bash
# Sourced by every script: moves to the checkout, and finds or installs the build tools.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

# Outside the checkout, so that a second clone starts at once.
TOOLS=${QUEENWALK_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/queenwalk}
export PATH="$TOOLS/conda/bin:$TOOLS/npm/node_modules/.bin:$TOOLS/cargo/bin:$TOOLS/python/bin:$PATH"

WASM_TARGET=wasm32-unknown-unknown
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
# An older one cannot read what wasm-bindgen writes.
OLDEST_BINARYEN=117

say() { printf 'queenwalk: %s\n' "$*" >&2; }

die() {
  say "$@"
  exit 1
}

have() { command -v "$1" >/dev/null; }

# Usage: have_version PROGRAM OLDEST. Says so when the program on PATH is too old.
have_version() {
  have "$1" || return
  local version
  version=$("$1" --version | grep -oE '[0-9]+(\.[0-9]+)*' | sed -n 1p)
  printf '%s\n' "$2" "$version" | sort -C -t . -k 1,1n -k 2,2n -k 3,3n && return
  say "$(command -v "$1") is version ${version:-unknown}, and the build needs $2 or later"
  return 1
}

# Usage: within SECONDS COMMAND... (macOS has no `timeout`).
within() {
  local deadline=$((SECONDS + $1)) job
  shift
  "$@" &
  job=$!
  while kill -0 "$job" 2>/dev/null; do
    if ((SECONDS >= deadline)); then
      kill "$job"
      return 1
    fi
    sleep 1
  done
  wait "$job"
}

# Fails when there is no conda client, so that the caller can try another way.
conda_install() {
  local client verb=create
  [[ -d $TOOLS/conda/conda-meta ]] && verb=install
  for client in micromamba mamba conda; do
    have "$client" || continue
    say "installing $* from conda-forge into $TOOLS/conda"
    "$client" "$verb" --yes --quiet --prefix "$TOOLS/conda" \
      --override-channels --channel conda-forge "$@" || return
    hash -r
    return
  done
  return 1
}

# Fails when there is no npm.
npm_install() {
  have npm || return
  say "installing $* from npm into $TOOLS/npm"
  npm install --prefix "$TOOLS/npm" --no-audit --no-fund --ignore-scripts "$@" || return
  hash -r
}

# A debug build compiles in a fraction of the time, and these tools run only briefly.
cargo_install() {
  local command=(cargo install "$1" --version "$2" --root "$TOOLS/cargo" --debug --force)
  say "compiling $1 $2 into $TOOLS/cargo, which takes a few minutes"
  # A mirror may lack one of the locked dependencies.
  "${command[@]}" --locked || "${command[@]}" || return
  hash -r
}

have_rust() {
  have cargo && have_version rustc "$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)" &&
    [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM_TARGET ]]
}

need_rust() {
  have_rust && return
  # The target fits only the compiler that it was built with, so both come from one place.
  conda_install "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" && return
  if have rustup; then
    say "adding the $WASM_TARGET target with rustup"
    # Behind a package mirror, rustup hangs without an error.
    within 180 rustup target add "$WASM_TARGET" && have_rust && return
  fi
  die "install micromamba, or a current Rust with its $WASM_TARGET target, and run this again"
}

# conda-forge's Rust brings a linker, but not under the name that Cargo looks for.
need_linker() {
  have cc && return
  local linker host
  for linker in "$TOOLS"/conda/bin/*-conda-*-cc; do
    [[ -x $linker ]] || continue
    host=$(rustc -vV | sed -n 's/^host: //p' | tr 'a-z-' 'A-Z_')
    export "CARGO_TARGET_${host}_LINKER=$linker" CC="$linker"
    return
  done
  die "install a C compiler (build-essential, or Xcode's command line tools) and run this again"
}

need_trunk() {
  have_version trunk "$TRUNK_VERSION" || conda_install "trunk=$TRUNK_VERSION" ||
    cargo_install trunk "$TRUNK_VERSION" || die "install Trunk $TRUNK_VERSION and run this again"
}

# Distributions and crates.io have a Binaryen that is too old. The one on npm runs in Node.js, more slowly.
need_wasm_opt() {
  have_version wasm-opt "$OLDEST_BINARYEN" || conda_install "binaryen=$BINARYEN_VERSION" ||
    npm_install "binaryen@$BINARYEN_VERSION.0.0" ||
    die "install Binaryen $OLDEST_BINARYEN or later, or Node.js with npm, and run this again"
}

# The command and the crate share a private format, so their versions must be equal.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
    cargo_install wasm-bindgen-cli "$version" ||
    die "install wasm-bindgen-cli $version and run this again"
}

# The site takes Pyodide and Acorn from these, and the checks their linters.
have_node() {
  have npm && have node && (($(node --print 'parseInt(process.versions.node)') >= 20))
}

need_node_packages() {
  have_node || conda_install 'nodejs>=20' || die "install Node.js 20 or later and run this again"
  # A copy of the lock file records what node_modules was made from.
  cmp -s package-lock.json node_modules/.installed-lock && return
  npm ci --no-audit --no-fund
  cp package-lock.json node_modules/.installed-lock
}

need_build_tools() {
  need_rust
  need_linker
  need_trunk
  need_wasm_opt
  need_wasm_bindgen
  need_node_packages
  # Trunk runs with --offline, lest it download tools of its own, and passes that on to Cargo.
  cargo fetch --locked
}
