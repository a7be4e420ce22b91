# shellcheck shell=bash
# Sourced after tools.sh: finds or installs the linters and the browsers.

# Fails where there is no apt or no right to use it, so that the caller can try another way.
apt_install() {
  have apt-get || return
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  if ((EUID != 0)); then
    have sudo || return
    # Without a terminal, nobody could type a password.
    [[ -t 0 ]] || sudo -n true 2>/dev/null || return
    apt=(sudo "${apt[@]}")
  fi
  say "installing $* with apt"
  "${apt[@]}" update && "${apt[@]}" install --yes --no-install-recommends "$@"
}

need_rust_linters() {
  cargo clippy --version &>/dev/null && cargo fmt --version &>/dev/null && return
  have rustup && within 180 rustup component add clippy rustfmt && return
  die "install Clippy and rustfmt, and run this again"
}

need_shellcheck() {
  have shellcheck || conda_install shellcheck || apt_install shellcheck ||
    die "install ShellCheck and run this again"
}

# Usage: need_python_checker PROGRAM
need_python_checker() {
  have "$1" || conda_install "$1" ||
    { python3 -m venv "$TOOLS/python" && "$TOOLS/python/bin/pip" install --quiet "$1"; } ||
    die "install $1 and run this again"
}

# Usage: need_programs PROGRAM:PACKAGE...
need_programs() {
  local pair missing=()
  for pair in "$@"; do
    have "${pair%:*}" || missing+=("${pair#*:}")
  done
  ((${#missing[@]} == 0)) || apt_install "${missing[@]}" || die "install ${missing[*]} and run this again"
}

# The tests run every listing of the Code card. Rust and Node.js are here already.
need_listing_compilers() {
  need_programs gcc:gcc g++:g++ javac:default-jdk-headless mcs:mono-mcs mono:mono-runtime python3:python3
}

# The tests put every export through the program that it is meant for.
need_export_consumers() {
  need_programs rsvg-convert:librsvg2-bin dot:graphviz pdflatex:texlive-latex-base pdftotext:poppler-utils
  kpsewhich tikz.sty >/dev/null || apt_install texlive-pictures || die "install TikZ and run this again"
  kpsewhich beamer.cls >/dev/null || apt_install texlive-latex-recommended || die "install Beamer and run this again"
}

have_chromium() { node scripts/lib/find-chromium.js; }

need_chromium() {
  have_chromium && return
  [[ -z ${CHROMIUM:-} ]] || die "CHROMIUM is set to $CHROMIUM, which is not a program"
  apt_install chromium fonts-dejavu-core && have_chromium && return
  within 300 node_modules/.bin/playwright install --no-shell chromium && have_chromium && return
  die "install Chromium or Chrome, or set CHROMIUM to its path, and run this again"
}

need_firefox() {
  have "${FIREFOX:-firefox-esr}" || have firefox || apt_install firefox-esr || conda_install firefox ||
    die "install Firefox, or set FIREFOX to its path, and run this again"
}

need_webkit() {
  need_programs WebKitWebDriver:webkit2gtk-driver Xvfb:xvfb
}
