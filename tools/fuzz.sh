#!/usr/bin/env bash
# fuzz.sh [SECONDS [TARGET...]]: fuzzes each parser for so long, one on each core. By default, all for ten minutes.
# The corpora, logs and findings stay in build-fuzz.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/setup.sh"

install_packages "${test_packages[@]}" clang-22 libclang-rt-22-dev llvm-22
cd "$root"
cmake --preset fuzz --log-level=WARNING
cmake --build --preset fuzz
fuzzer=$root/build-fuzz/tests/fuzz/mobtick_fuzz
mkdir -p build-fuzz/corpus build-fuzz/findings
cd build-fuzz/corpus
"$fuzzer"

targets=("${@:2}")
((${#targets[@]} > 0)) || targets=(*/)
# With -fork, it goes on past a finding.
printf '%s\n' "${targets[@]%/}" | xargs -P "$(nproc)" -I {} \
  sh -c "MOBTICK_FUZZ={} '$fuzzer' {} -max_total_time=${1:-600} -timeout=25 -fork=1 -ignore_crashes=1 \
    -artifact_prefix=../findings/{}- >../{}.log 2>&1; echo {}: \$(grep '^#' ../{}.log | tail -n 1)"

if compgen -G '../findings/*'; then
  say "to repeat one: MOBTICK_FUZZ=TARGET $fuzzer FILE"
  exit 1
fi
