; The codes that describe a point to the net. The reference's codes.py has the table of their meanings.

STONE        = 0
MY_MOVE      = 14
SIZE         = 21
THEIR_MOVE   = 25
SAFE         = 3
QUIET        = 32
MY_TACTIC    = 32
THEIR_TACTIC = 36
TAKES_ONE    = 3
LAST         = 41
BEFORE_LAST  = 42
KO           = 43
EYES         = 43
OPEN         = 46
ENCLOSED     = 47
MY_EYE       = ENCLOSED + 1
PLACE        = 55
CODES        = 61

NOTHING      = 61
MY_FIGHT     = 61
THEIR_FIGHT  = 67
DANGER       = 74
RACE         = 80
ZONE_EYES    = 83
INNER        = 95
ROOM         = 103
THOROUGH_CODES = 117

GROUPS          = 6
THOROUGH_GROUPS = 11

; Each group lies in a hidden plane, which the net does not need until the stem has read them. These are indexed by cell.
state_codes    = hidden - FIRST_CELL
second_codes   = state_codes + PLANE
my_tactics     = hidden - FIRST_CELL + 1 * 256
their_tactics  = my_tactics + PLANE
region_codes   = hidden - FIRST_CELL + 2 * 256
place_codes    = region_codes + PLANE
my_fights      = hidden - FIRST_CELL + 3 * 256
their_fights   = my_fights + PLANE
eye_codes      = hidden - FIRST_CELL + 4 * 256
inner_codes    = eye_codes + PLANE
room_codes     = hidden - FIRST_CELL + 5 * 256
