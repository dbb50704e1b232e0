; Start-up, and everything that fetches bytes from the disk or the cartridge.

.import __SYSTEM_START__, __SYSTEM_SIZE__, __SYSTEM_LAST__, __SYSTEM_CODE_LOAD__, __SYSTEM_CODE_SIZE__
.import __SCRATCH_START__, __SCRATCH_SIZE__, __BOOT_START__, __BOOT_LAST__

MAIN_START = __SYSTEM_START__ + __SYSTEM_SIZE__         ; file 0 fills memory from here

; Values of the processor port, $01
BANK_RAM    = $34
BANK_IO     = $35               ; how the program runs
BANK_KERNAL = $36
BANK_ROMS   = $37               ; the only one that shows the cartridge

.include "serial.s"
.include "fast.s"
.include "stream.s"
.include "unpack.s"
.include "overlays.s"
.include "boot.s"
.include "cartridge.s"
.include "drive.s"

fast_drive_version = drive::version
fast_drive_serve   = drive::serve
