# shellcheck shell=bash disable=SC2034,SC2154
# The environment in which the Python package is built and tested. setup.sh sources it.

venv=$root/build/venv

# install_requirements FILE: into that environment, from a file of the checkout.
install_requirements() {
  local wanted=$root/$1 installed=$venv/installed-${1//\//-}
  if cmp --quiet "$wanted" "$installed"; then return 0; fi
  say "installing the packages of $1"
  "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --requirement "$wanted" >&2
  cp "$wanted" "$installed"
}

set_up_python() {
  require python3 3.15
  if [[ $("$venv/bin/python" --version 2>/dev/null) != "$(python3 --version)" ]]; then
    python3 -m venv --clear "$venv" >&2
  fi
  install_requirements tests/python/requirements.txt
}

# For CMake, once that has run.
python_options=(-DMOBTICK_PYTHON=ON "-DPython_EXECUTABLE=$venv/bin/python")
