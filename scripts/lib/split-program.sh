# shellcheck shell=bash
# Sourced after html.sh: moves what the first view does not need into a file that web/later.js loads.
# A wrong choice costs time or weight, never a result.

LATER_MODULES='ui::(attempt|compare|count|solutions|shell::(export|help|share)|search::solutions_text)'
LATER_MODULES+='|complete|gallery'
# Their functions, their components, and the printing of floats, which only a panic does.
LATER_NAMES="^<?queenwalk[^:]*::($LATER_MODULES)::|CompStateInner<[^:]*::($LATER_MODULES)::.*::view$"
LATER_NAMES+='|^<f64.*::Debug>'

WASM_FEATURES=(--enable-{bulk-memory,multivalue,mutable-globals,nontrapping-float-to-int,reference-types,sign-ext,simd})

# Usage: strip_names WASM OUTPUT
strip_names() { wasm-opt "${WASM_FEATURES[@]}" --strip-debug --strip-producers "$1" -o "$2"; }

# Usage: later_functions NAMED_WASM
later_functions() {
  wasm-opt "${WASM_FEATURES[@]}" --nm --print-call-graph --print "$1" -o /dev/null |
    OWN=$LATER_NAMES awk -f "$LIB/later-functions.awk"
}

# Usage: split_program NAMED_WASM HTML. Replaces the program's files in this folder, and prints the new HTML.
split_program() {
  local wasm glue first later
  wasm=$(echo app-*_bg.wasm) glue=${wasm%_bg.wasm}.js
  later_functions "$1" >later.txt
  wasm-split "${WASM_FEATURES[@]}" "$1" --split-funcs=@later.txt -o1 first.wasm -o2 later.wasm
  first=app-$(sha256_hex <first.wasm | cut -c 1-16).wasm later=later-$(sha256_hex <later.wasm | cut -c 1-16).wasm
  mv first.wasm "$first"
  mv later.wasm "$later"
  rm later.txt "$wasm"

  # wasm-bindgen's script takes no imports from outside, and the first part needs its placeholders.
  grep -q '"./app_bg.js":' "$glue" || die "$glue has no list of imports to add to"
  printf '%s\n' "$(sed 's|"./app_bg.js":|placeholder:queenwalkLater.placeholders,&|' "$glue")" >"$glue"
  sed -e "s|$wasm|$first|g" -e "s|data-wasm=|data-later=\"$later\" &|" <<<"$2"
}
