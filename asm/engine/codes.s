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

; By cell. What they hold off the board means nothing.
state_codes    = codes + 0 * PAGE
second_codes   = codes + 1 * PAGE
my_tactics     = codes + 2 * PAGE
their_tactics  = codes + 3 * PAGE
region_codes   = codes + 4 * PAGE
place_codes    = codes + 5 * PAGE
my_fights      = codes + 6 * PAGE
their_fights   = codes + 7 * PAGE
eye_codes      = codes + 8 * PAGE
inner_codes    = codes + 9 * PAGE
room_codes     = codes + 10 * PAGE
