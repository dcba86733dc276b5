#!/bin/sh
# Creates .venv, after checking for everything that the install would otherwise fail on midway.
set -eu

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

is_supported() {
    "$1" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 14))' 2>/dev/null
}

find_python() {
    for candidate in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
        if is_supported "$candidate"; then
            echo "$candidate"
            return
        fi
    done
    fail "Tensaku needs Python 3.11 to 3.14." \
        "Found: $("${PYTHON:-python3}" --version 2>/dev/null || echo none)" \
        "Install one of them, or name yours: make setup PYTHON=/path/to/python3.14"
}

# Names every package, so that one command is enough.
lacks() {
    fail "$1" \
        "Debian or Ubuntu: sudo apt install g++ libgomp1 $name-dev $name-venv" \
        "Fedora: sudo dnf install gcc-c++ libgomp $name-devel"
}

if [ -e .venv/bin/pip ]; then
    python=.venv/bin/python
    is_supported $python || fail ".venv has no working Python 3.11 to 3.14. Delete it and try again."
else
    python=$(find_python)
fi
name=$("$python" -c 'import sys; print("python%d.%d" % sys.version_info[:2])')
headers=$("$python" -c 'import sysconfig; print(sysconfig.get_path("include"))')

printf '#include <string_view>\nint main() { return std::string_view().size(); }\n' |
    ${CXX:-c++} -std=c++17 -fsyntax-only -x c++ - 2>/dev/null ||
    lacks "Tensaku needs a C++17 compiler to build its decoder; '${CXX:-c++}' is not one."

[ -e "$headers/Python.h" ] || lacks "Python's headers are missing from $headers."

[ "$(uname)" != Linux ] || "$python" -c 'import ctypes; ctypes.CDLL("libgomp.so.1")' 2>/dev/null ||
    lacks "LightGBM, which runs the judge, needs the OpenMP library libgomp.so.1."

if [ ! -e .venv/bin/pip ]; then
    "$python" -c 'import ensurepip' 2>/dev/null || lacks "$python cannot create a virtual environment."
    "$python" -m venv .venv
fi
