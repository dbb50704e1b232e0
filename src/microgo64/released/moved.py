"""Where the released names have gone. Paths are within `microgo64`, and the left side is always as it was released.

    "old.module": "new.module"                  a whole module
    "old.module:one two": "new.module"          some of its names, whether or not the old module is still there
    "old.module:name": "new.module:new_name"    a name that was changed

Our own code imports from the new places. tests/test_released.py says which rows are missing.
"""

MOVED = {
    "build.images:read_image_file write_atomically": "build.host_files",
    "build.course_code:TALL_BOARDS WORDS_UNDER": "released.retired",
    "build.glyphs:WHITE": "build.schemes",
    "build.glyphs:screen_lines spare": "released.retired",
    "comparison": "match.comparison",
    "exchange": "gtp.exchange",
    "gtp:Engine MOST_HANDICAP MOST_KOMI": "gtp.commands",
    "gtp:Failure": "gtp.protocol",
    "gtp_client": "gtp.client",
    "machine.board": "emulator.board",
    "machine.drive": "emulator.drive",
    "machine.errors": "emulator.errors",
    "machine.fast_core": "emulator.fast_core",
    "machine.hardware": "emulator.hardware",
    "machine.kernal": "emulator.kernal",
    "machine.launcher": "emulator.launcher",
    "machine.monitor": "emulator.monitor",
    "machine.picture": "emulator.picture",
    "machine.py65_core": "emulator.py65_core",
    "machine.media:AUTOSTART BANK_SIZE BASIC_START CARTRIDGE_SIGNATURE LOAD_END MAGIC_DESK": "emulator.images",
    "machine.media:FirstFile cartridge_banks first_file is_cartridge": "emulator.images",
    "match:BUILT_IN OURSELVES Result Terms": "match.terms",
    "match:Outsider command_line": "match.outsider",
    "match:fingerprint play_game": "match.game",
    "match_log": "match.log",
    "match_log:Z_95 summary wilson_interval": "match.figures",
    "opponent": "gtp.opponent",
    "reference.engine.choice:CANDIDATES LIKELY": "reference.engine.look_ahead",
    "reference.engine.choice:CONTENDING": "reference.engine.look_ahead:CLEAR_LEAD",
}
