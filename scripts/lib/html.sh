# shellcheck shell=bash
# Sourced after tools.sh: reads the HTML that Trunk writes, minified or not, and makes its security policy.

base64_line() { base64 | tr -d '\n'; }

sha256_hex() {
  if have sha256sum; then sha256sum; else shasum -a 256; fi | cut -c 1-64
}

# Usage: each_tag HTML VISIT. Calls VISIT TEXT_BEFORE TAG CONTENT, where only a script or a style has
# content, and its end tag is passed over.
each_tag() {
  local rest=$1 before tag content end next='^([^<]*)(<([a-z]*)[^>]*>)'
  while [[ $rest =~ $next ]]; do
    before=${BASH_REMATCH[1]} tag=${BASH_REMATCH[2]} end="</${BASH_REMATCH[3]}>" content=
    rest=${rest:${#before}+${#tag}}
    if [[ $end == "</script>" || $end == "</style>" ]]; then
      content=${rest%%"$end"*}
      rest=${rest:${#content}+${#end}}
    fi
    "$2" "$before" "$tag" "$content"
  done
}

# Usage: attribute TAG NAME. Prints the value, or nothing.
attribute() {
  local pattern="[[:space:]\"]$2=(\"([^\"]*)\"|([^[:space:]>]*))"
  [[ ! $1 =~ $pattern ]] || printf %s "${BASH_REMATCH[2]}${BASH_REMATCH[3]}"
}

# Usage: add_to_head HTML TAGS. A policy governs only what follows it, so these go as early as they may.
add_to_head() {
  local charset='<meta charset[^>]*>' start
  [[ $1 =~ $charset ]] || die "index.html has no <meta charset>"
  start=${1%%"${BASH_REMATCH[0]}"*}${BASH_REMATCH[0]}
  printf '%s%s%s\n' "$start" "$2" "${1:${#start}}"
}

# A visitor for each_tag: prints "script HASH" or "style HASH" for what stands inline.
inline_hash() {
  local kind=script
  [[ $2 == "<style"* ]] && kind=style
  [[ $kind == style || -n $3 ]] || return 0
  echo "$kind 'sha256-$(printf %b "$(printf %s "$3" | sha256_hex | sed 's/../\\x&/g')" | base64_line)'"
}

# Usage: policy HASHES SCRIPT_SOURCES OTHER_RULES. Style attributes carry computed sizes, and can load
# nothing that the other rules forbid.
policy() {
  local scripts styles
  scripts=$(sed -n 's/^script//p' <<<"$1" | sort -u | tr -d '\n')
  styles=$(sed -n 's/^style//p' <<<"$1" | sort -u | tr -d '\n')
  printf '<meta http-equiv="Content-Security-Policy" content="%s; %s; %s; %s">' \
    "default-src 'none'; base-uri 'none'; form-action 'none'" \
    "script-src 'wasm-unsafe-eval'${2:+ $2}$scripts" \
    "style-src$styles; style-src-attr 'unsafe-inline'" "$3"
}
