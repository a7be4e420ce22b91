#!/usr/bin/env bash
# Trunk's post-build hook. QUEENWALK_FINISH says what to add to Trunk's files before they are published:
#   unset    nothing, for plain `trunk serve`
#   preview  the single file, for scripts/serve
#   release  also the program in two parts, the Content-Security-Policy and the service worker, for scripts/build
set -euo pipefail
shopt -s inherit_errexit 2>/dev/null || true # The bash of macOS lacks it.
[[ -n ${QUEENWALK_FINISH:-} ]] || exit 0
# shellcheck source=scripts/lib/tools.sh
source "$(dirname "$0")/tools.sh"
# shellcheck source=scripts/lib/html.sh
source scripts/lib/html.sh
# shellcheck source=scripts/lib/single-file.sh
source scripts/lib/single-file.sh
# shellcheck source=scripts/lib/split-program.sh
source scripts/lib/split-program.sh

export LC_ALL=C # Offsets count bytes, and files sort alike everywhere.
WEB=$PWD/web
LIB=$PWD/scripts/lib
SINGLE_FILE=queenwalk.html
SERVICE_WORKER=service-worker.js

site_policy() {
  policy "$1" "'self'" "img-src 'self' blob: data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'"
}

write_service_worker() {
  local file files release
  files=$(find . -type f | cut -c 3- | sort)
  release=$(while read -r file; do echo "$file $(sha256_hex <"$file")"; done <<<"$files" | sha256_hex)
  {
    echo "const RELEASE = \"${release:0:16}\";"
    echo "const FILES = ["
    # The page is stored under its folder's address, as some hosts redirect index.html there.
    while read -r file; do echo "  \"${file#index.html}\","; done <<<"$files"
    echo "];"
    cat "$WEB/service-worker.js"
  } >"$SERVICE_WORKER"
}

cd "$TRUNK_STAGING_DIR"
named=$(mktemp)
trap 'rm -f "$named"' EXIT
cp app-*_bg.wasm "$named"
strip_names "$named" app-*_bg.wasm

# Browsers hash inline text after dropping carriage returns.
page=$(tr -d '\r' <index.html)
single_file "$page" >"$SINGLE_FILE"
additions="<meta name=\"single-file\" content=\"$SINGLE_FILE\">"
if [[ $QUEENWALK_FINISH == release ]]; then
  if have wasm-split; then
    page=$(split_program "$named" "$page")
  else
    say "without Binaryen's wasm-split, the first view loads the whole program"
  fi
  additions="$(site_policy "$(each_tag "$page" inline_hash)")$additions"
  additions+="<meta name=\"service-worker\" content=\"$SERVICE_WORKER\">"
fi
add_to_head "$page" "$additions" >index.html
[[ $QUEENWALK_FINISH != release ]] || write_service_worker
