#!/bin/sh
# Creates .venv, after checking for everything that the install would otherwise fail on midway.
set -eu

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

is_supported() {
    "$1" -c 'import sys; sys.exit(sys.version_info[:2] not in [(3, 11), (3, 12)])' 2>/dev/null
}

find_python() {
    for candidate in ${PYTHON:-python3 python3.12 python3.11 python}; do
        if is_supported "$candidate"; then
            echo "$candidate"
            return
        fi
    done
    fail "Tensaku needs Python 3.11 or 3.12: its dependency kenlm does not build on later ones." \
        "Found: $("${PYTHON:-python3}" --version 2>/dev/null || echo none)" \
        "Install one of them, or name yours: make setup PYTHON=/path/to/python3.12"
}

if [ -e .venv/bin/pip ]; then
    python=.venv/bin/python
    is_supported $python || fail ".venv has no working Python 3.11 or 3.12. Delete it and try again."
else
    python=$(find_python)
fi
name=$("$python" -c 'import sys; print("python%d.%d" % sys.version_info[:2])')
headers=$("$python" -c 'import sysconfig; print(sysconfig.get_path("include"))')

printf '#include <string_view>\nint main() { return std::string_view().size(); }\n' |
    ${CXX:-c++} -std=c++17 -fsyntax-only -x c++ - 2>/dev/null ||
    fail "Tensaku needs a C++17 compiler to build kenlm and its decoder; '${CXX:-c++}' is not one." \
        "Debian or Ubuntu: sudo apt install build-essential" \
        "Fedora: sudo dnf install gcc-c++"

[ -e "$headers/Python.h" ] ||
    fail "Python's headers are missing from $headers." "Debian or Ubuntu: sudo apt install $name-dev"

if [ ! -e .venv/bin/pip ]; then
    "$python" -c 'import ensurepip' 2>/dev/null ||
        fail "$python cannot create a virtual environment." "Debian or Ubuntu: sudo apt install $name-venv"
    "$python" -m venv .venv
fi
