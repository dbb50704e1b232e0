"""List a release's public names and signatures: python -m tools.released_names COMMIT > tests/released_names.txt

A name is public if it has no leading underscore and its module defines it or lists it in `__all__`. Each line is
`module`, `module:name` or `module:Class.member`, with the parameters of what can be called; `=` marks a default.
"""

import ast
import enum
import importlib
import inspect
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path


def parameters(thing: object) -> str:
    """As in a `def`, without annotations and the defaults' values. Empty for what has no signature of ours."""
    if not callable(thing) or isinstance(thing, enum.EnumMeta):
        return ""
    if not getattr(thing, "__module__", "").startswith("microgo64"):
        return ""
    try:
        found = inspect.signature(thing).parameters.values()
    except ValueError:  # an exception that takes what Exception takes
        return ""
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else 0) for each in found
    ]
    return str(inspect.Signature(bare)).replace("=0", "=")


def _defined(body: list[ast.stmt]) -> Iterator[str]:
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            stored = (part for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store))
            yield from (part.id for part in stored)


def public_names(source: Path) -> Iterator[str]:
    for path in sorted((source / "microgo64").rglob("*.py")):
        if path.stem == "__main__":
            continue
        place = ".".join(path.relative_to(source).with_suffix("").parts).removesuffix(".__init__")
        module = importlib.import_module(place)
        yield place
        for name in sorted({*_defined(ast.parse(path.read_bytes()).body), *getattr(module, "__all__", ())}):
            if name.startswith("_") or not hasattr(module, name):
                continue
            thing = getattr(module, name)
            yield f"{place}:{name}{parameters(thing)}"
            if inspect.isclass(thing) and thing.__module__ == place:
                ours = [base for base in thing.__mro__ if base.__module__.startswith("microgo64")]
                for member in sorted({member for base in ours for member in vars(base) if member[0] != "_"}):
                    yield f"{place}:{name}.{member}{parameters(getattr(thing, member, None))}"


def main(commit: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", commit, "src", "asm"], check=True, capture_output=True).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        sys.path.insert(0, f"{folder}/src")
        print(*public_names(Path(folder, "src")), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
