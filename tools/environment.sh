# Sourced by the scripts beside it. Sets $root, and `prepare` sets $python. environment.cmd does the same on Windows.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
venv=$root/.venv

fail() {
    echo "$0: $1" >&2
    exit 1
}

# A program started from the Finder, such as Sabaki, has neither Homebrew's nor python.org's folder on its PATH.
find_python() {
    for candidate in python3 python py python3.14 python3.13 python3.12 python3.11 \
        /opt/homebrew/bin/python3 /usr/local/bin/python3; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null >/dev/null 2>&1; then
            echo "$candidate"
            return
        fi
    done
    fail "Python 3.11 or later is needed"
}

# prepare NAME [EXTRAS]: see environment.py.
prepare() {
    python=$venv/bin/python
    if [ -x "$python" ] && "$python" -I "$root/tools/environment.py" --check "$@"; then
        return
    fi
    system_python=$(find_python) || exit 1
    "$system_python" -I "$root/tools/environment.py" "$@" || exit 1
    [ -x "$python" ] || python=$venv/Scripts/python.exe # Git Bash
}
