# shellcheck shell=bash
# The set-up that ./mobtick, ./test and the scripts in .ci share. Source it. It prints only to standard error.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
# shellcheck source=tools/setup_python.sh
source "$root/tools/setup_python.sh"

# The compiler, CMake, Python, Java and Node must be on the PATH, as Debian's are too old.
build_packages=(
  ninja-build pkg-config libtbb-dev libdeflate-dev liblz4-dev libxxhash-dev libtomlplusplus-dev
  nlohmann-json3-dev libcli11-dev libfmt-dev robin-map-dev libsqlite3-dev libzstd-dev
  libasio-dev libssl-dev libcurl4-openssl-dev libspdlog-dev libedit-dev
)
test_packages=("${build_packages[@]}" libgtest-dev libgmock-dev libbenchmark-dev libgmp-dev)

say() { echo "mobtick: $*" >&2; }

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install_packages PACKAGE...: installs those that are missing.
install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    say "this script needs Debian or Ubuntu. Elsewhere, install the equivalents of: $*"
    say "and then run: cmake --preset release && cmake --build --preset release"
    exit 1
  fi
  local states package missing=()
  # It fails for a package that it has never seen, which is then just absent from the list.
  states=$(dpkg-query --show --showformat ' ${Package}=${db:Status-Status} ' "$@" 2>/dev/null) || true
  for package in "$@"; do
    [[ $states == *" $package=installed "* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  say "installing ${missing[*]}"
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends -o DPkg::Lock::Timeout=600 "${missing[@]}" >&2
}

is_cached() { grep --quiet --no-messages --fixed-strings --line-regexp "$1" "$root/build/CMakeCache.txt"; }

# configure_release [CMAKE_OPTION...]
configure_release() { cmake -S "$root" --preset release --log-level=WARNING "$@" >&2; }

# build_release TARGET
build_release() {
  require cmake 4.4
  # A build folder that was copied from elsewhere would go on compiling the old sources.
  if [[ ! -f $root/build/build.ninja ]] || ! is_cached "CMAKE_HOME_DIRECTORY:INTERNAL=$root"; then
    configure_release --fresh
  fi
  if [[ $1 == all ]] && ! { is_cached "MOBTICK_TESTS:BOOL=ON" && is_cached "MOBTICK_PYTHON:BOOL=ON"; }; then
    configure_release -DMOBTICK_TESTS=ON "${python_options[@]}"
  fi

  [[ $(ninja -C "$root/build" -n "$1" 2>&1) != *"no work to do"* ]] || return 0
  say "building in $root/build"
  cmake --build "$root/build" --target "$1" >&2
}

# exclusively COMMAND...: waits for any other set-up of this checkout, and keeps the caller's input unread.
exclusively() (
  mkdir -p "$root/build"
  exec 9>"$root/build/setup.lock" </dev/null
  flock 9
  "$@"
)

# require PROGRAM VERSION: that or a later one.
require() {
  local found
  found=$("$1" --version 2>/dev/null | grep --only-matching --extended-regexp '[0-9]+(\.[0-9]+)*' | head -n 1) || true
  if ! printf '%s\n' "$2" "$found" | sort --version-sort --check=quiet; then
    say "this needs $1 $2 or later, but the PATH has ${found:-none}; see docs/install.md"
    exit 1
  fi
}

# Prints the browser for the replay page's tests, or fails.
find_chromium() {
  local name
  for name in "${MOBTICK_CHROMIUM:-}" chromium chromium-browser google-chrome; do
    if command -v "$name"; then return 0; fi
  done
  return 1
}

# set_up_node FOLDER: installs the packages of that folder of the checkout.
set_up_node() {
  require node 26
  local lock=$root/$1/package-lock.json installed=$root/$1/node_modules/.installed-lock.json
  if cmp --quiet "$lock" "$installed"; then return 0; fi
  say "installing the packages of $1"
  (cd "$root/$1" && npm ci --loglevel=error >&2)
  cp "$lock" "$installed"
}

set_up_browser() {
  if find_chromium >/dev/null; then return 0; fi
  if grep --quiet --no-messages ubuntu /etc/os-release; then
    install_packages chromium-browser
  else
    install_packages chromium
  fi
}

set_up_program() {
  install_packages "${build_packages[@]}"
  build_release mobtick
}

set_up_tests() {
  install_packages "${test_packages[@]}"
  set_up_node viewer
  set_up_node tests/server
  set_up_browser
  set_up_python
  require java 25
  build_release all
}
