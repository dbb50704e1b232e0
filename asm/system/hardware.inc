; The C64's hardware registers, and what the KERNAL keeps in low memory. No other file spells out their addresses.

; The processor's port
PORT_DIRECTION  = $00
PORT            = $01
BANK_RAM        = $34
BANK_IO         = $35
BANK_ROMS       = $37           ; the only one that shows a cartridge at $8000

; The video chip
VIC_SPRITE_X    = $D000         ; two bytes on for each sprite
VIC_SPRITE_Y    = $D001
VIC_SPRITES_X8  = $D010         ; a bit for each sprite, as in all VIC_SPRITES_x
VIC_CONTROL     = $D011         ; bit 7: the raster line's ninth bit
VIC_RASTER      = $D012
VIC_SPRITES_ON  = $D015
VIC_COLUMNS     = $D016
VIC_SPRITES_TALL = $D017
VIC_MEMORY      = $D018
VIC_IRQ_FLAGS   = $D019
VIC_IRQ_MASK    = $D01A
VIC_SPRITES_BEHIND = $D01B
VIC_SPRITES_MULTI = $D01C
VIC_SPRITES_WIDE = $D01D
VIC_BORDER      = $D020
VIC_BACKGROUND  = $D021         ; then two more, for multicolour cells
VIC_SPRITE_SHARED = $D025       ; the first colour that multicolour sprites share
VIC_SPRITE_COLOUR = $D027       ; one byte on for each sprite
COLOUR_RAM      = $D800

; The sound chip: its first voice, and what is common
SID_FREQUENCY   = $D400
SID_PULSE_WIDTH = $D402
SID_CONTROL     = $D404
SID_ATTACK_DECAY = $D405
SID_SUSTAIN_RELEASE = $D406
SID_VOLUME      = $D418
SID_POT_X       = $D419
SID_POT_Y       = $D41A

; The keyboard, the joysticks and the serial bus
CIA1_PORT_A     = $DC00         ; the keyboard's rows, and joystick 2
CIA1_PORT_B     = $DC01         ; its columns, and joystick 1
CIA1_DIRECTION_A = $DC02
CIA1_DIRECTION_B = $DC03
CIA1_INTERRUPTS = $DC0D
CIA2_PORT_A     = $DD00         ; the video bank in bits 0 and 1, and the serial bus
CIA2_DIRECTION_A = $DD02
CIA2_TIMER_A    = $DD04
CIA2_TIMER_B    = $DD06
CIA2_INTERRUPTS = $DD0D
CIA2_CONTROL_A  = $DD0E
CIA2_CONTROL_B  = $DD0F
TIMER_COUNTS_CYCLES = $11       ; for a control register: start again from the top
TIMER_COUNTS_A  = $51

; Cartridges
CARTRIDGE_BANK  = $DE00         ; Magic Desk and EasyFlash alike; it cannot be read
EASYFLASH_MODE  = $DE02

; Faster machines
U64_TURBO       = $D031         ; the speed in its low four bits, 0 for 1 MHz
U64_FASTEST     = $8F           ; with bit 7, the video chip takes no cycles
SUPERCPU_SLOW   = $D07A         ; any write
SUPERCPU_FAST   = $D07B

; Vectors
KERNAL_IRQ_VECTOR = $0314       ; while the KERNAL is banked in; it has pushed A, X and Y
KERNAL_NMI_VECTOR = $0318
NMI_VECTOR      = $FFFA
IRQ_VECTOR      = $FFFE
