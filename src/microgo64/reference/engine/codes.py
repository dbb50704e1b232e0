"""The codes that describe a point to the net, one from each group. "My" side is the one to move.

group  a stone                              an empty point
0      colour, liberties, ladder            my liberties after playing here, and whether I would be laddered
1      the size of its chain                the same for the opponent
2      the last move, or the one before     what my move here would capture, catch or rescue; or the ko
3      the eyes beside its chain            the same for the opponent
4      -                                    who encloses its region, and the region's size
5      its place: corner, edge, line        the same

Thorough features add five groups, from fights.py and zones.py:

6      whether it can be caught, or saved   the largest chain that my move here would catch or save
7      its race with its weakest neighbour  the same for the opponent
8      its zone's colour and eyes           the same
9      if it is lost, as an empty point     its place in an eye space
10     its zone's colour and room           the same
"""

STONE = 0  # + 7 if theirs, + lost in atari, in atari, laddered, 2, 3, 4, 5 or more liberties
MY_MOVE, THEIR_MOVE = 14, 25  # + illegal, 1, laddered, 2, 3, 4, 5 or more liberties
SAFE = 3  # the least of those that cannot be caught at once
SIZE = 21  # + 1, 2, 3 or 4, 5 or more stones
QUIET = 32
MY_TACTIC, THEIR_TACTIC = 32, 36
CATCHES, RESCUES, TAKES_ONE, TAKES_MANY = 1, 2, 3, 4
LAST, BEFORE_LAST, KO = 41, 42, 43
EYES = 43  # + 1, 2 or more
OPEN, ENCLOSED = 46, 47  # + 4 if theirs, + false eye, eye, 2 to 6 points, more
MY_EYE = ENCLOSED + 1
PLACE = 55  # + corner, edge, 2-2 point, second line, third line, centre
CODES = 61

NOTHING = 61
MY_FIGHT, THEIR_FIGHT = 61, 67  # + CATCHES or RESCUES, + 2 for two or three stones, + 4 for more
DANGER = 74  # + 2 if theirs, + 1 if it is lost even with the move
RACE = 80  # + how many more liberties that neighbour has, from -2 to 2
ZONE_EYES = 83  # + 6 if theirs, + no eye space, one of 1 or 2 points, of 3, of 4 to 6, two small or a larger one, more
INNER = 95  # + 4 in an eye space of over 6 points, + its neighbours in that space, at most 3
ROOM = 103  # + 7 if theirs, + 0, 1, 3, 5, 8, 12, 18 or more points
THOROUGH_CODES = 117

GROUPS, THOROUGH_GROUPS = 6, 11
