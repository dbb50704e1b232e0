"""The `build` command never costs the player anything."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from microgo64.build import BuildError, cache, pipeline
from microgo64.build.d64 import Disk
from microgo64.build.paths import ASM


@pytest.fixture
def build_here(cli, program, tmp_path, monkeypatch):
    """Runs the command with the cached build in place of a fresh one."""
    monkeypatch.setattr("microgo64.commands.build.rebuild", lambda: program)
    return lambda: cli("build", "-o", tmp_path / "out")


@pytest.fixture
def image(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out/microgo64.d64"


def test_it_writes_the_images_the_map_and_the_labels(build_here, program, image):
    assert "SYSTEM_CODE" in build_here().output
    assert image.read_bytes() == program.disk
    assert image.with_suffix(".crt").read_bytes() == program.cartridge
    assert f"al C:{program.symbols['idle']:04x} .idle\n" in image.with_suffix(".lbl").read_text()
    assert "SYSTEM_CODE" in image.with_suffix(".map").read_text()


def test_saved_games_are_kept_and_an_older_release_is_not(build_here, program, image):
    old = Disk.blank()
    for name, content in {b"MG.00": b"old", b"MG.98": b"old", b"MG.SGF": b"(;)" * 200}.items():
        old.add(name, content)
    image.write_bytes(bytes(old))
    assert "saved files kept: 1" in build_here().output
    new = Disk(image.read_bytes())
    assert {entry.name: new.read(entry.name) for entry in new.files()} == program.files | {b"MG.SGF": b"(;)" * 200}


def full_disk():
    disk = Disk.blank()
    disk.add(b"GAMES", bytes(254 * 600))
    return bytes(disk)


@pytest.mark.parametrize("earlier", [full_disk(), full_disk()[:-1]], ids=["too full", "damaged"])
def test_it_refuses_rather_than_lose_files(build_here, image, earlier):
    image.write_bytes(earlier)
    result = build_here()
    assert result.exit_code == 1 and "cannot be kept" in result.output
    assert list(image.parent.iterdir()) == [image] and image.read_bytes() == earlier


def test_a_fault_in_the_source_leaves_the_earlier_image(cli, program, image, tmp_path, monkeypatch):
    image.write_bytes(program.disk)
    broken = Path(shutil.copytree(ASM, tmp_path / "asm"))
    (broken / "main.s").write_text("nop\nlda #300\n")
    monkeypatch.setattr(pipeline, "ASM", broken)
    result = cli("build", "-o", image.parent)
    assert result.exit_code == 1 and "main.s:2: 300 is out of range" in result.output
    assert image.read_bytes() == program.disk


def test_a_failed_write_leaves_the_earlier_image(build_here, image, monkeypatch):
    earlier = bytes(Disk.blank())
    image.write_bytes(earlier)
    write = Path.write_bytes

    def run_out_of_space(path, data):
        if ".crt" in path.name:
            write(path, data[:10])
            raise OSError(28, "No space left on device")
        write(path, data)

    monkeypatch.setattr(Path, "write_bytes", run_out_of_space)
    assert build_here().exit_code == 1
    assert list(image.parent.iterdir()) == [image] and image.read_bytes() == earlier


def test_the_cache_follows_the_source_and_survives_damage(program, tmp_path, monkeypatch):
    builds = []
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "ASM", Path(shutil.copytree(ASM, tmp_path / "asm")))
    monkeypatch.setattr(pipeline, "make", lambda: builds.append(1) or program)
    build = cache.build.__wrapped__
    assert build().disk == build().disk == program.disk and len(builds) == 1
    next((tmp_path / "cache/microgo64/builds").iterdir()).write_bytes(b"torn")
    assert build().disk == program.disk and len(builds) == 2
    (tmp_path / "asm/main.s").write_text("nop")
    assert build() and len(builds) == 3


def test_rooms_that_overlap_are_refused(program):
    go = program.rooms["GO"]
    with pytest.raises(BuildError, match="TWIN overlaps GO"):
        pipeline.check_rooms([go, replace(go, name="TWIN", start=go.end - 1)])
