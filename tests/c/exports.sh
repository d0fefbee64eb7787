#!/usr/bin/env bash
# exports.sh LIBRARY INCLUDE_FOLDER: the library must export every function of mobtick.h, and nothing that the
# public headers do not declare.
set -euo pipefail
export LC_ALL=C
library=$1 include=$2

symbols=$(nm --dynamic --defined-only --demangle "$library" | cut -d ' ' -f 3-)
code_of() { sed 's://.*::' "$@"; }

declared=$(code_of "$include"/mobtick/c/*.h | grep -oE '\bmobtick_\w+\(' | tr -d '(' | sort)
diff --label declared --label exported --unified=0 <(echo "$declared") <(grep -E '^mobtick_\w+$' <<<"$symbols" | sort)

# Leaves the qualified name, without template arguments, parameters or a return type.
names=$(grep -vE '^mobtick_\w+$' <<<"$symbols" | sed -E '
  s/^(typeinfo name|typeinfo|vtable) for //
  s/::operator[^a-z_].*//
  :again; s/<[^<>]*>//; t again
  s/\[abi:\w+\]//g; s/\(.*//; s/.* //; s/~//' | sort --unique)

# The engine's types that fwd.h names are not public.
public=$(for header in "$include"/mobtick/*.h; do [[ $header == */fwd.h ]] || code_of "$header"; done)
scopes=$(grep -oP '(class|struct|namespace) (mobtick::)?\K\w+(?=( final)?( : [\w: ]+)? \{)' <<<"$public" | sort --unique | paste -sd '|')
# Functions and constants.
members=$(grep -oP '\w+(?=\()|\bk[A-Z]\w+' <<<"$public" | sort --unique | paste -sd '|')

if grep -vE "^mobtick(::($scopes))*(::($members))?\$" <<<"$names"; then
  echo "these are exported, but no public header declares them" >&2
  exit 1
fi
grep --quiet --line-regexp mobtick::Simulation::step <<<"$names"
