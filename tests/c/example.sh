#!/usr/bin/env bash
# example.sh MOBTICK COMMAND...: given a scenario, the command must print the hash that MOBTICK does, and given
# a missing one, the library's message.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../../tools/setup.sh"

mobtick=$1 program=$2
shift 2

scenario=$root/examples/duel.toml
expected=$("$mobtick" run "$scenario" --json | sed -nE 's/.*"hash": ?"([0-9a-f]{16})".*/\1/p')
printed=$("$program" "$@" "$scenario")
echo "$printed"
if [[ -z $expected || ${printed##*$'\n'} != "$expected" ]]; then
  say "the last line should be '$expected'"
  exit 1
fi

if message=$("$program" "$@" missing.toml 2>&1) || [[ $message != *missing.toml* ]]; then
  say "a missing scenario should fail by name, not with: $message"
  exit 1
fi
