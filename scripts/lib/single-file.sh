# shellcheck shell=bash
# Sourced after html.sh: folds the site in the current folder into one page.

data_url() {
  case $1 in
    *.wasm) printf 'data:application/wasm;base64,' ;;
    *.svg) printf 'data:image/svg+xml;base64,' ;;
    *) die "the single file has no media type for $1" ;;
  esac
  base64_line <"$1"
}

# Prints a script so that nothing in it can end its element.
script_text() { tr -d '\r' <"$1" | sed -e 's|</script|<\\/script|g' -e 's|<!--|<\\x21--|g'; }

# A visitor for each_tag: prints all but the scripts, and the links that only a host can honour.
inline_markup() {
  printf %s "$1"
  case $2 in
    "<script"* | "</body>" | "</html>") ;;
    "<style"*) printf '%s%s</style>' "$2" "$3" ;;
    "<link"*)
      case $(attribute "$2" rel) in
        icon) printf '<link rel="icon" href="%s">' "$(data_url "$(attribute "$2" href)")" ;;
        stylesheet) printf '<style>%s</style>' "$(tr -d '\r' <"$(attribute "$2" href)")" ;;
      esac
      ;;
    *) printf %s "$2" ;;
  esac
}

# Sets `code` to the text of the script with this TAG and CONTENT. Fails for any other tag, and for
# the reload script of `trunk serve`.
read_script() {
  [[ $1 == "<script"* && $2 != *__TRUNK_* ]] || return
  local file
  file=$(attribute "$1" src)
  code=$2
  [[ -z $file ]] || code=$(script_text "$file") || die "index.html names $file, which is missing"
}

script_hash() {
  local code
  if read_script "$2" "$3"; then inline_hash "" "<script>" "$code"; fi
}

# A visitor for each_tag: prints the scripts. A data attribute that names a file gets the file itself.
inline_script() {
  local code id name file
  read_script "$2" "$3" || return 0
  id=$(attribute "$2" id)
  printf '<script%s' "${id:+ id=\"$id\"}"
  while read -r name; do
    file=$(attribute "$2" "$name")
    [[ -f $file ]] || continue
    printf ' %s="' "$name"
    data_url "$file"
    printf '"'
  done < <(grep -oE 'data-[a-z-]+' <<<"$2")
  printf '>%s</script>\n' "$code"
}

# What web/worker-start.js would load, as text from which src/browser/pool.rs starts workers.
worker_source() {
  printf '<script id="worker-source" type="text/plain">'
  script_text worker.js
  printf '\n;wasm_bindgen({ module_or_path: "'
  data_url worker_bg.wasm
  printf '" }).catch(reportError);</script>\n'
}

# Usage: single_file HTML
single_file() {
  local markup hashes
  markup=$(each_tag "$1" inline_markup)
  hashes=$(each_tag "$markup" inline_hash && each_tag "$1" script_hash)
  add_to_head "$markup" "$(policy "$hashes" "" "img-src blob: data:; connect-src data:; worker-src blob:")"
  worker_source
  # An inline script cannot be deferred, so they all go last.
  each_tag "$1" inline_script
  echo "</body></html>"
}
