; The codes that describe a point to the net. The reference's codes.py has the table of their meanings.

.include "generated/constants/codes.inc"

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
