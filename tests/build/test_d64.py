import random
import subprocess

import pytest

from microgo64.build.d64 import IMAGE_SIZE, Disk, DiskError, DiskFull, Entry

BAM = 0x16500


def test_random_use_matches_a_dictionary_and_passes_cc1541(need, tmp_path):
    chance, disk, model = random.Random(1), Disk.blank(), {}
    for number in range(200):
        name = b"GAME %d" % number
        model[name] = chance.randbytes(chance.choice([1, 253, 254, 255, 508, 2000]))
        disk.add(name, model[name])
        if chance.random() < 0.6:
            name = chance.choice(list(model))
            disk.delete(name)
            del model[name]
    disk = Disk(bytes(disk))
    assert {entry.name: disk.read(entry.name) for entry in disk.files()} == model
    assert disk.blocks_free == 664 - sum(entry.blocks for entry in disk.files())
    (tmp_path / "a.d64").write_bytes(bytes(disk))
    assert (
        b"validation passed" in subprocess.run([need("cc1541"), "-V", tmp_path / "a.d64"], capture_output=True).stderr
    )


def test_it_reads_what_cc1541_wrote(need, tmp_path):
    content = random.Random(2).randbytes(9000)
    (tmp_path / "file").write_bytes(content)
    subprocess.check_output([need("cc1541"), "-f", "game", "-T", "SEQ", "-w", "file", "a.d64"], cwd=tmp_path)
    disk = Disk((tmp_path / "a.d64").read_bytes())
    assert disk.files() == [Entry(b"GAME", "SEQ", 36)] and disk.read(b"GAME") == content


def test_names_and_patterns():
    disk = Disk.blank(b"CLUB", b"42")
    disk.add(b"ONE", b"")
    disk.add(b"SIXTEEN LETTERS.", b"2", "PRG")
    disk.rename(b"ONE", b"TWO")
    assert (disk.name, disk.id, disk.read(b"TWO")) == (b"CLUB", b"42", b"")
    found = {pattern: disk.find(pattern) for pattern in (b"*", b"T?O", b"TW", b"TWO?*", b"S*")}
    assert [entry and entry.name[:3] for entry in found.values()] == [b"TWO", b"TWO", None, None, b"SIX"]


@pytest.mark.parametrize(
    ("name", "size", "message"),
    [(b"OLD", 1, "already has"), (b"", 1, "1 to 16"), (b"N" * 17, 1, "1 to 16"), (b"BIG", 254 * 663 + 1, "is full")],
)
def test_a_refused_file_changes_nothing(name, size, message):
    disk = Disk.blank()
    disk.add(b"OLD", b"1")
    before = bytes(disk)
    with pytest.raises(DiskError, match=message):
        disk.add(name, bytes(size))
    assert bytes(disk) == before


def test_the_directory_holds_144_files():
    disk = Disk.blank()
    for number in range(144):
        disk.add(b"%d" % number, b"x")
    with pytest.raises(DiskFull, match="directory"):
        disk.add(b"MORE", b"x")
    assert disk.blocks_free == 664 - 144


def test_a_wrong_block_map_costs_no_file():
    disk = Disk.blank()
    disk.add(b"OLD", b"old" * 500)
    image = bytearray(bytes(disk))
    image[BAM : BAM + 144] = bytes(Disk.blank())[BAM : BAM + 144]
    disk = Disk(bytes(image))
    disk.add(b"NEW", b"new" * 5000)
    assert disk.read(b"OLD") == b"old" * 500


@pytest.mark.parametrize("image", [b"", bytes(IMAGE_SIZE), bytes(Disk.blank())[:-1]], ids=["empty", "zeros", "short"])
def test_what_is_not_a_disk_is_refused(image):
    with pytest.raises(DiskError):
        Disk(image)


def test_damage_gives_a_disk_error_or_nothing():
    disk, chance, refusals = Disk.blank(), random.Random(3), 0
    for number in range(12):
        disk.add(b"%d" % number, bytes(600))
    for _ in range(150):
        image = bytearray(bytes(disk))
        for _ in range(8):
            image[BAM + 256 * chance.randrange(-21, 6) + chance.randrange(6)] = chance.choice([0, 1, 17, 18, 99, 255])
        try:
            damaged = Disk(bytes(image))
            for entry in damaged.files():
                damaged.read(entry.name)
            damaged.add(b"NEW", b"x")
        except DiskError:
            refusals += 1
    assert 0 < refusals < 150


def test_blocks_lie_at_the_gaps_asked_for():
    disk = Disk.blank()
    disk.add(b"FILE", bytes(254 * 4), gaps=[9, 13])
    track_17 = bytes(disk)[16 * 21 * 256 :]
    assert [tuple(track_17[sector * 256 :][:2]) for sector in (0, 9, 1, 10)] == [(17, 9), (17, 1), (17, 10), (0, 255)]
