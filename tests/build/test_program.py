"""The whole program: against cc65, against the committed images, and from an installed package."""

import os
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from microgo64.build import EASYFLASH, EDITIONS, build
from microgo64.build.d64 import Disk
from microgo64.build.images import is_program_file
from microgo64.build.paths import ASM
from microgo64.build.pipeline import generate

ROOT = Path(__file__).resolve().parents[2]


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, errors="replace", **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


@pytest.mark.parametrize("edition", EDITIONS)
def test_ca65_and_ld65_give_the_same_bytes_without_a_warning(edition, need, tmp_path):
    program, sources = build(edition), generate(edition)
    (tmp_path / "memory.cfg").write_text(sources.config)
    for name, content in sources.generated.items():
        (tmp_path / name).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    folders = [word for option in ("-I", "--bin-include-dir") for path in (ASM, tmp_path) for word in (option, path)]
    assert run(need("ca65"), *folders, "-o", "main.o", ASM / "main.s", cwd=tmp_path).stderr == ""
    assert run(need("ld65"), "-C", "memory.cfg", "main.o", cwd=tmp_path).stderr == ""
    rooms = [room for room in program.rooms.values() if room.data]
    assert sum(len(room.data) for room in rooms) > 40_000
    for room in rooms:
        assert (tmp_path / room.file).read_bytes() == room.data, room.name


def test_the_committed_images_match_the_source(program):
    assert (ROOT / "disk/microgo64.crt").read_bytes() == program.cartridge, "run tools/run build"
    assert (ROOT / "disk/microgo64-easyflash.crt").read_bytes() == build(EASYFLASH).cartridge, "run tools/run build"
    image = (ROOT / "disk/microgo64.d64").read_bytes()
    disk = Disk(image)
    if os.environ.get("CI") or all(is_program_file(entry.name) for entry in disk.files()):
        assert image == program.disk, "run tools/run build"
    else:  # somebody has played from this disk, and saved
        assert {name: disk.read(name) for name in program.files} == program.files


def test_a_wheel_builds_the_same_images_elsewhere(program, tmp_path):
    pytest.importorskip("hatchling")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)  # by way of the source archive
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    # Without `site`, the checkout's own editable install is not on the path.
    path = os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")])
    environment = os.environ | {"PYTHONPATH": path, "XDG_CACHE_HOME": str(tmp_path / "cache"), "PYTHONHASHSEED": "7"}
    run(sys.executable, "-S", "-m", "microgo64", "build", cwd=tmp_path, env=environment)
    assert (tmp_path / "disk/microgo64.d64").read_bytes() == program.disk
    assert (tmp_path / "disk/microgo64.crt").read_bytes() == program.cartridge
    assert (tmp_path / "disk/microgo64-easyflash.crt").read_bytes() == build(EASYFLASH).cartridge


def test_c1541_reads_every_file_and_validating_changes_nothing(program, need, tmp_path):
    image = tmp_path / "game.d64"
    image.write_bytes(program.disk)
    (tmp_path / "files").mkdir()
    run(need("c1541"), image, "-extract", "-validate", cwd=tmp_path / "files")
    assert {path.name.upper().encode(): path.read_bytes() for path in (tmp_path / "files").iterdir()} == program.files
    assert image.read_bytes() == program.disk


def test_cc1541_finds_the_disk_valid(program, need, tmp_path):
    image = tmp_path / "game.d64"
    image.write_bytes(program.disk)
    result = run(need("cc1541"), "-V", image)
    assert "validation passed" in result.stderr
    assert f"{Disk(program.disk).blocks_free} blocks free" in result.stdout


def test_cartconv_sees_a_magic_desk_cartridge(program, need, tmp_path):
    image = tmp_path / "game.crt"
    image.write_bytes(program.cartridge)
    run(need("cartconv"), "-c", image)
    assert "19 (Magic Desk)" in run(need("cartconv"), "-f", image).stdout


def test_the_game_is_the_first_file_and_leaves_room_for_saving(program):
    disk = Disk(program.disk)
    assert disk.find(b"*").name == b"MICROGO 64"
    assert disk.blocks_free >= 100
