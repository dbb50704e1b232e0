# Sourced by tools/run and tools/test: makes the virtual environment in .venv on first use, and again whenever
# pyproject.toml changes. Sets $root and $python. Messages go to standard error, so GTP can use standard output.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
venv=$root/.venv
python=$venv/bin/python

fail() {
    echo "$0: $1" >&2
    exit 1
}

find_python() {
    for candidate in python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    fail "Python 3.11 or later is needed"
}

install() {
    "$python" -m pip install --quiet --disable-pip-version-check "$@" >&2
}

# prepare NAME [EXTRAS]: install the package with its extras, unless that was done for this folder and pyproject.toml.
prepare() {
    stamp=$venv/prepared-$1
    wanted="$root $(cksum < "$root/pyproject.toml")"
    if [ -x "$python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    echo "Setting up $venv (only once)..." >&2
    if ! "$python" -m pip --version >/dev/null 2>&1; then
        system_python=$(find_python) || exit 1
        "$system_python" -m venv --clear "$venv" >&2 ||
            fail "cannot make a virtual environment (on Debian and Ubuntu, install python3-venv)"
    fi
    install --editable "$root${2:-}" || fail "cannot install the Python packages: is the network up?"
    install --only-binary :all: numba || echo "No numba for this Python: the slower py65 core will be used." >&2
    echo "$wanted" > "$stamp"
}
