#!/usr/bin/env bash
# Installs the last commit by each route that docs/install.md shows, outside the checkout, and runs one scene
# through each from another folder. All must give one hash.
#
#   check_packages.sh [ROUTE...]   of: cmake deb fetch pip wheel conda. By default, all but conda.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/setup.sh"

routes=("$@")
((${#routes[@]} > 0)) || routes=(cmake deb fetch pip wheel)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
commit=$(git -C "$root" rev-parse HEAD)
git clone --quiet "$root" "$work/source"
git -C "$work/source" checkout --quiet -B main "$commit"
examples=$work/source/examples/embedding
export PIP_DISABLE_PIP_VERSION_CHECK=1 CMAKE_GENERATOR=Ninja

mkdir "$work/elsewhere"
cd "$work/elsewhere"
cp "$work/source/examples/demo.toml" scene.toml
first_hash=
with_clang=(-DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=clang++-22
  "-DCMAKE_CXX_FLAGS=--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")")

# expect_hash LABEL COMMAND...: the command's output must hold the hash that all others gave.
expect_hash() {
  local hash
  hash=$("${@:2}" | grep --only-matching --extended-regexp '\b[0-9a-f]{16}\b' | tail -n 1)
  printf '%s  %s\n' "$hash" "$1"
  [[ $hash == "${first_hash:=$hash}" ]] || { say "$1 gives another hash" && exit 1; }
}

# build SOURCE FOLDER [CMAKE_OPTION...]
build() {
  cmake -S "$1" -B "$2" --log-level=WARNING "${@:3}" >/dev/null
  cmake --build "$2" --parallel "$(nproc)" >"$2.log" || { tail -n 30 "$2.log" && exit 1; }
}

# use_examples LABEL FOLDER [CMAKE_OPTION...]
use_examples() {
  build "$examples" "${@:2}"
  "$2/host"
  expect_hash "$1, C++" "$2/run_scenario_cpp" scene.toml
  expect_hash "$1, C" "$2/run_scenario_c" scene.toml
}

use_python() {
  expect_hash "$1, command" "$2/bin/mobtick" run scene.toml --json
  expect_hash "$1, Python" "$2/bin/python" "$examples/run_scenario.py" scene.toml
}

check_cmake() {
  local prefix=$work/prefix flags
  build "$work/source" "$work/build" -DCMAKE_CXX_COMPILER=g++
  cmake --install "$work/build" --prefix "$prefix" >/dev/null
  expect_hash "installed, command" "$prefix/bin/mobtick" run scene.toml --json
  use_examples "find_package" "$work/found" "-DCMAKE_PREFIX_PATH=$prefix"

  read -ra flags <<<"$(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs mobtick)"
  cc "$examples/run_scenario.c" -o "$work/by_pkg_config" "${flags[@]}"
  expect_hash "pkg-config, C" env "LD_LIBRARY_PATH=$prefix/lib" "$work/by_pkg_config" scene.toml
  expect_hash "installed, Java" java --enable-native-access=ALL-UNNAMED "$examples/RunScenario.java" \
    "$prefix/lib/libmobtick.so" scene.toml
}

# It goes into a root of its own, so as to leave this machine's packages alone.
check_deb() {
  local system=$work/system
  install_packages dpkg-dev file
  build "$work/source" "$work/build" -DCMAKE_CXX_COMPILER=g++
  (cd "$work/build" && cpack >/dev/null)
  apt-get install --simulate "$work"/build/mobtick_*.deb >/dev/null
  mkdir -p "$system/var/lib/dpkg"
  dpkg --root "$system" --log /dev/null --force-not-root --force-script-chrootless --force-depends \
    --install "$work"/build/mobtick_*.deb >"$work/dpkg.log" 2>&1 || { cat "$work/dpkg.log" && exit 1; }
  expect_hash ".deb, command" "$system/usr/bin/mobtick" run scene.toml --json
  use_examples ".deb with clang" "$work/from_deb" "-DCMAKE_PREFIX_PATH=$system/usr" "${with_clang[@]}"
}

check_fetch() {
  use_examples "FetchContent with clang" "$work/fetched" "-DMOBTICK_GIT=file://$work/source" "${with_clang[@]}"
}

check_pip() {
  python3 -m venv "$work/from_git"
  "$work/from_git/bin/pip" install --quiet "git+file://$work/source"
  use_python "pip from git" "$work/from_git"
}

check_wheel() {
  local venv=$work/from_wheel borrowed
  "$work/source/tools/build_wheel.sh" "$work/wheels" >"$work/wheel.log" 2>&1 || { cat "$work/wheel.log" && exit 1; }
  python3 -m venv "$venv"
  "$venv/bin/pip" install --quiet "$work"/wheels/*.whl
  use_python "wheel" "$venv"
  # It has copies of the C++ library that no other route has, and exceptions cross between those.
  "$venv/bin/pip" install --quiet --requirement "$work/source/tests/python/requirements.txt"
  "$venv/bin/python" -m pytest "$work"/source/tests/python/test_{commands,simulation,sweep,threads}.py
  # This machine has the libraries too, so a run alone would not show that one was left out.
  borrowed=$(find "$venv"/lib/*/site-packages/mobtick -type f \( -name '*.so*' -o -name mobtick \) -exec ldd {} + |
    grep ' => ' | grep --invert-match --extended-regexp "=> $venv|lib(c|m|z|dl|rt|pthread|resolv|gcc_s|stdc\+\+)\.so" || true)
  [[ -z $borrowed ]] || { say "the wheel lacks: $borrowed" && exit 1; }
}

check_conda() {
  local prefix=$work/conda
  micromamba create --quiet --yes --prefix "$prefix" --file "$work/source/environment.yml"
  micromamba run --prefix "$prefix" pip install --quiet "$work/source"
  use_python "conda-forge" "$prefix"
}

install_packages "${build_packages[@]}" clang-22 git
for route in "${routes[@]}"; do
  declare -F "check_$route" >/dev/null || { say "there is no route '$route'" && exit 2; }
done
for route in "${routes[@]}"; do "check_$route"; done
say "all gave one hash"
