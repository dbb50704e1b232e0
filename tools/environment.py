"""environment.py [--check] NAME [EXTRAS]: install the package into .venv, once for each state of pyproject.toml.

With --check the exit status says whether that is done. Messages go to standard error, so GTP can use standard output.
"""

import subprocess
import sys
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def succeeds(*command: object, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else sys.stderr
    return not subprocess.run(
        list(map(str, command)), stdin=subprocess.DEVNULL, stdout=output, stderr=output
    ).returncode


def install(*what: str) -> bool:
    return succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *what)


def stamp() -> bytes:
    return f"{ROOT!a} {zlib.crc32((ROOT / 'pyproject.toml').read_bytes())}".encode()


def is_prepared(name: str) -> bool:
    record = VENV / f"prepared-{name}"
    return PYTHON.exists() and record.exists() and record.read_bytes() == stamp()


def prepare(name: str, extras: str = "") -> None:
    if is_prepared(name):
        return
    print(f"Setting up {VENV} (only once)...", file=sys.stderr)
    sound = PYTHON.exists() and succeeds(PYTHON, "-m", "pip", "--version", quiet=True)
    if not sound and not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Cannot make a virtual environment (on Debian and Ubuntu, install python3-venv).")
    if not install("--editable", f"{ROOT}{extras}"):
        sys.exit("Cannot install the Python packages: is the network up?")
    if not install("--only-binary", ":all:", "numba"):
        print("No numba for this Python: the slower py65 core will be used.", file=sys.stderr)
    (VENV / f"prepared-{name}").write_bytes(stamp())


if __name__ == "__main__":
    try:
        if sys.argv[1] == "--check":
            sys.exit(not is_prepared(sys.argv[2]))
        prepare(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nAborted!")
