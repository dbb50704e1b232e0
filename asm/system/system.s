; Start-up, and everything that fetches bytes from the disk or the cartridge.

.import __SYSTEM_START__, __SYSTEM_LAST__, __SYSTEM_CODE_LOAD__, __SYSTEM_CODE_SIZE__
.import __SCRATCH_START__, __SCRATCH_SIZE__, __BOOT_START__, __BOOT_LAST__
.import WINDOW_START

MAIN_START = __SYSTEM_LAST__    ; file 0 fills memory from here

BOOT_PAGES = 10                 ; at most: the cartridge copies so many
BOOT_SCREEN = $0400

.include "hardware.inc"
.include "medium/banking.s"
.include "serial.s"
.include "fast.s"
.include "stream.s"
.include "unpack.s"
.include "overlays.s"
.include "cartridge.s"
.include "medium/medium.s"
.include "boot.s"
.include "drive.s"

fast_drive_version = drive::version
fast_drive_serve   = drive::serve
