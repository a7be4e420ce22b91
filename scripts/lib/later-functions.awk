# Reads Binaryen's function sizes, call graph and text, and prints the functions that the first view can
# do without: the large ones whose names match $OWN, and those that only such functions call.
# A small function's name says little, as equal functions are merged under any one of their names.

$2 == ":" && NF == 3 {
  defined[$1] = 1
  if ($1 ~ ENVIRON["OWN"] && $3 >= 80) later[$1] = 1
}

$2 == "->" && $NF == "call" {
  caller[++calls] = substr($1, 2, length($1) - 2)
  callee[calls] = substr($3, 2, length($3) - 3)
}

# Anyone may call what is in the table or exported.
$1 == "(elem" || $1 == "(export" {
  for (field = 2; field <= NF; field++) {
    name = $field
    gsub(/^\$|\)*$/, "", name)
    open[name] = 1
  }
}

END {
  do {
    split("", needed)
    for (call = 1; call <= calls; call++) {
      if (!(caller[call] in later) && caller[call] != callee[call]) needed[callee[call]] = 1
    }
    moved = 0
    for (call = 1; call <= calls; call++) {
      name = callee[call]
      if (name in later || name in needed || name in open || !(name in defined)) continue
      later[name] = moved = 1
    }
  } while (moved)
  for (name in later) print name
}
