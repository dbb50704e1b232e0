"""What all three images do alike, and what is the EasyFlash cartridge's own."""

import random
import shutil
import subprocess
from pathlib import Path

import pytest

from microgo64.assembler import AssemblyError
from microgo64.build import EASYFLASH, build, experts, pipeline
from microgo64.build.errors import BuildError
from microgo64.build.media import flash_pages
from microgo64.build.paths import ASM
from microgo64.emulator import board, images
from microgo64.emulator.errors import MachineError
from microgo64.machine.game import BinaryGame
from microgo64.sgf import read_sgf

pytestmark = pytest.mark.usefixtures("fast_core")
BANK_SIZE, FIRST_NET_BANK = 0x4000, 10
QUICK = "L{DOWN*3}{LEFT}L"
COMMENTED = b"(;SZ[%d]AB[aa:ha]AW[ai:hi];B[cc]C[A modest start.];W[gg];B[cg];W[gc]C[Four corners.])"


@pytest.fixture(scope="module")
def easyflash():
    return build(EASYFLASH)


@pytest.fixture(scope="module")
def plugged_in(new_machine):
    return new_machine(seed=1, edition=EASYFLASH)


def rom_is_in(machine):
    return machine.state[board.BASES + 8] >= board.FLASH - 0x8000


def in_the_job(machine):
    return machine.state[board.CARTRIDGE_BANK] != machine.symbols["PROGRAM_BANK"]


def test_a_game_is_played_saved_and_restored(each_medium):
    each_medium.type(QUICK + "4{E5}{RETURN}SA{RETURN}")
    assert len(read_sgf(each_medium.drive.files()["A.SGF"]).moves) == 2
    each_medium.type("{SPACE}")
    played = BinaryGame.attach(each_medium).moves
    each_medium.type("Q")
    each_medium.reset(ram_seed=3)
    each_medium.type("{RETURN}")
    assert BinaryGame.attach(each_medium).moves == played


@pytest.mark.parametrize("size", [9, 13])
def test_comments_and_the_replay_outlast_the_engine(each_medium, size):
    each_medium.drive.add("GAME.SGF", COMMENTED % size)
    each_medium.type(QUICK + "O{RETURN}ET")
    assert "Move 4 of 4" not in each_medium.text() and "too early" not in each_medium.text()
    each_medium.type("T{LEFT*3}")
    assert "A modest start." in each_medium.text()
    each_medium.type("A{E5}{RETURN}R")
    each_medium.type("B{RIGHT}")
    assert "A modest start." in each_medium.text()


def test_comments_outlast_beginner_mode(each_medium):
    each_medium.drive.add("GAME.SGF", COMMENTED % 9)
    each_medium.type("BO{RETURN}AR")
    each_medium.type("B{RIGHT}")
    assert "A modest start." in each_medium.text()


def test_an_overlay_is_loaded_again_after_comments_have_replaced_it(each_medium):
    review, room = each_medium.symbols["OVERLAY_REVIEW"], each_medium.build.rooms["REVIEW"]
    each_medium.drive.add("GAME.SGF", COMMENTED % 9)
    each_medium.type("4")
    each_medium.call("overlay_load", a=review)
    each_medium.type("O{RETURN}")
    each_medium.call("overlay_load", a=review)
    assert each_medium.read(room.start, len(room.data)) == room.data


def test_with_the_coach_on_play_never_reads_the_disk(machine):
    machine.type(QUICK + "B4")
    machine.drive.insert(None)
    machine.type("{E5}{RETURN}HP")
    assert machine.peek("coach::warned")
    machine.type("PM")
    assert "disk" not in machine.text()


def test_without_the_disk_beginner_mode_stays_off(machine):
    machine.type("4")
    machine.drive.insert(None)
    machine.type("B")
    assert "disk" in machine.text()
    machine.type("{STOP}{A1}{RETURN}")
    assert (machine.peek("coach_on"), machine.peek_word("go_number")) == (0, 2)


@pytest.mark.parametrize("video", ["pal", "ntsc"])
def test_easyflash_needs_no_drive_and_shows_its_title_within_two_seconds(new_machine, video):
    machine = new_machine(video=video, edition=EASYFLASH)
    assert "MicroGo 64" in machine.text()
    assert machine.cycles < 2 * 985_248
    assert machine.peek("system_ntsc") == (video == "ntsc")


def test_easyflash_puts_every_room_in_place_and_an_overlay_in_a_third_of_a_second(new_machine, easyflash):
    machine = new_machine(edition=EASYFLASH, ram_seed=5, until="ui_start")
    for room in easyflash.resident:
        if room.name != "SYSTEM":  # at work already
            assert machine.read(room.start, room.used) == room.data.ljust(room.used, b"\0"), room.name
    for number, room in easyflash.overlays.items():
        machine.call("overlay_forget")
        assert machine.call("overlay_load", a=number).cycles < 985_248 / 3
        assert machine.read(room.start, room.used) == room.data.ljust(room.used, b"\0"), room.name


def test_easyflash_gives_the_machine_to_basic_while_run_stop_is_held(plugged_in):
    machine = plugged_in.copy()
    machine.hardware.power_on()
    machine.hold("STOP")
    with pytest.raises(MachineError, match=r"ROM at \$FCE2"):  # the KERNAL's reset, which the harness does not have
        machine.run_cycles(5000)
    assert not rom_is_in(machine)


def test_restore_is_harmless_and_no_tick_is_lost_while_rom_is_in(plugged_in):
    calm, machine = plugged_in.copy(), plugged_in.copy()
    calm.type("4{C3}{RETURN}")
    machine.type("4{C3}")
    machine.press("{RETURN}")
    machine.run_until("engine_step")
    machine.run_frames(5)
    start, ticks, in_rom = machine.cycles, machine.peek("ticks"), 0
    for _ in range(500):
        machine.run_cycles(3001)
        in_rom += in_the_job(machine)
        machine.press_restore()
    assert in_rom > 400
    frames = (machine.cycles - start) / machine.hardware.video.frame
    assert (machine.peek("ticks") - ticks) % 256 == pytest.approx(frames, abs=1)
    machine.run_until_idle()
    assert machine.text() == calm.text()


def test_the_cursor_moves_within_two_frames_while_rom_is_in(plugged_in):
    machine = plugged_in.copy()
    machine.type("4{C3}{RETURN}{A1}")  # the engine ponders
    for column in range(1, 9):
        machine.hold("JOYRIGHT")
        machine.run_frames(2)
        assert machine.peek("cursor_column") == column
        machine.release()
        machine.run_frames(1)
    assert machine.peek("engine::kept_count")


def test_the_arena_outlasts_the_engine_and_every_overlay(plugged_in, easyflash):
    machine = plugged_in.copy()
    start, end = machine.symbols["ARENA_START"], machine.symbols["ARENA_END"]
    assert end - start == 16384
    start += 256  # the game's own tree
    pattern = random.Random(1).randbytes(end - start)
    machine.write(start, pattern)
    machine.type(QUICK + "4{C3}{RETURN}B{G7}{RETURN}H")
    assert machine.peek_word("go_number") == 4
    for number in easyflash.overlays:
        machine.call("overlay_load", a=number, interrupts=True)
    assert machine.read(start, len(pattern)) == pattern


def test_both_cores_bank_alike(plugged_in):
    fast = plugged_in.copy()
    fast.type(QUICK + "4{C3}")
    fast.press("{RETURN}")
    fast.run_until("rom_select")
    while fast.state[board.CARTRIDGE_BANK] < FIRST_NET_BANK:
        fast.run_cycles(10_000)
    slow = fast.copy("py65")
    for each in fast, slow:
        each.run_cycles(100_000)
    assert (slow.cycles, bytes(slow.ram)) == (fast.cycles, bytes(fast.ram))


@pytest.fixture
def changed(tmp_path, monkeypatch):
    """Builds the EasyFlash edition with some lines added to the end of the source."""

    def make(lines):
        folder = Path(shutil.copytree(ASM, tmp_path / "asm"))
        with (folder / "main.s").open("a") as main:
            main.write(lines)
        monkeypatch.setattr(pipeline, "ASM", folder)
        return pipeline.make_edition(EASYFLASH, {})

    return make


def test_a_change_to_the_program_leaves_the_nets_and_the_data_where_they_are(changed, easyflash):
    old, new = (images.cartridge_banks(one.cartridge) for one in (easyflash, changed('.segment "GO_CODE"\nnop\n')))
    nets = experts.rom().banks
    for number, at in enumerate(range(0, len(nets), BANK_SIZE), FIRST_NET_BANK):
        assert new[number].startswith(nets[at : at + BANK_SIZE].rstrip(b"\xff"))
    differing = {bank for bank in old if old[bank] != new[bank]}
    assert differing and differing.isdisjoint(range(FIRST_NET_BANK, 56))
    assert sum(a != b for bank in differing for a, b in zip(old[bank], new[bank], strict=True)) < 6 * BANK_SIZE


def test_equal_pages_are_stored_once_and_a_full_cartridge_is_refused():
    rom, a, b = bytearray(b"\xff" * 2 * BANK_SIZE), b"a" * 256, b"b" * 256
    rom[: BANK_SIZE - 600] = bytes(BANK_SIZE - 600)
    free = flash_pages.free_pages(rom, [0])
    files = {0: flash_pages.File(a + b + a, packed=False), 1: flash_pages.File(b, packed=True)}
    flash_pages.store(rom, files, free, 1)
    assert rom[BANK_SIZE - 512 : BANK_SIZE] == a + b
    assert list(rom[BANK_SIZE + 256 :][:10]) == [3, 0, 0xBE, 0, 0xBF, 0, 0xBE, 0, 0, 0xBF]
    with pytest.raises(BuildError, match="256 bytes too small"):
        flash_pages.store(rom, files | {2: flash_pages.File(b"c", packed=True)}, free, 1)


def test_what_would_fail_in_rom_is_refused(changed):
    lines = '.segment "ENGINE_CODE"\nhere: inc here\njsr print_text\n.segment "UI_CODE"\njsr here\n'
    with pytest.raises(AssemblyError) as refusal:
        changed(lines)
    assert [cause.split(": ")[1][:20] for cause in sorted(str(refusal.value).splitlines()[:3])] == [
        "this writes to ROM",
        "the ROM that this ru",
        "this is in ROM, whic",
    ]


def test_the_interface_may_not_patch_itself_or_bank_itself_out(changed):
    with pytest.raises(AssemblyError) as refusal:
        changed('.segment "UI_CODE"\nhere: inc here\nlda bitmap::pixels\narena_in\n')
    for cause in "in UI_RAM or GO_RAM", "hides the room BITMAP", "banks out the ROM":
        assert cause in str(refusal.value)


def test_a_damaged_easyflash_image_is_named(cli, easyflash, tmp_path):
    path = tmp_path / "game.crt"
    for image, cause in (easyflash.cartridge[:-1], "damaged"), (easyflash.cartridge[: 64 + 0x2010], "no reset vector"):
        path.write_bytes(image)
        result = cli("run", path)
        assert result.exit_code == 1 and cause in result.output


def test_cartconv_sees_an_easyflash_of_one_megabyte(easyflash, need, tmp_path):
    image = tmp_path / "game.crt"
    image.write_bytes(easyflash.cartridge)
    subprocess.run([need("cartconv"), "-c", image], check=True, capture_output=True)
    listing = subprocess.run([need("cartconv"), "-f", image], check=True, capture_output=True, text=True).stdout
    assert "32 (EasyFlash)" in listing and "total banks: 128 size: $100000" in listing
