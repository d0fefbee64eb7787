#!/usr/bin/env bash
# build_wheel.sh FOLDER: makes there a wheel that carries its shared libraries.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/setup.sh"

folder=${1:?give the folder for the wheel}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

install_packages "${build_packages[@]}"
python3 -m venv "$work/tools"
PATH=$work/tools/bin:$PATH
pip install --quiet --disable-pip-version-check auditwheel patchelf wheel
# Few machines have so new a C++ library, and auditwheel will not carry a shared one.
export LDFLAGS="-static-libstdc++ -Wl,--exclude-libs,libstdc++.a ${LDFLAGS:-}"
pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir "$work/bare" "$root"
auditwheel repair --strip --wheel-dir "$folder" "$work"/bare/*.whl
