/* The student's features. microgo64.reference.engine.features specifies them, and a test holds the two together. */
#include "board.h"
#include "input.h"

enum { STONE = 0, MY_MOVE = 14, SIZE = 21, THEIR_MOVE = 25, QUIET = 32, MY_TACTIC = 32, THEIR_TACTIC = 36, LAST = 41,
       BEFORE_LAST = 42, KO = 43, EYES = 43, OPEN = 46, ENCLOSED = 47, PLACE = 55, NOTHING = 61, MY_FIGHT = 61,
       THEIR_FIGHT = 67, DANGER = 74, RACE = 80, ZONE_EYES = 83, INNER = 95, ROOM = 103 };
enum { SAFE = 3, TAKES_ONE = 3, TAKES_MANY = 4, SLACK = 2, REACH = 3, CONTESTED = BLACK | WHITE };
enum { BUDGET = 40, THOROUGH_BUDGET = 200, FIGHT_BUDGET = 160, CHAIN_BUDGET = 40 };
#define POINT(cell) (((cell) - 11) / 10 * 9 + ((cell) - 11) % 10)
static const int DIAGONALS[4] = {-11, -9, 9, 11};

static int false_eye(const Board *b, int cell, int colour) {
  int enemies = 0, edge = 0;
  for (int d = 0; d < 4; d++) {
    enemies += b->cells[cell + DIAGONALS[d]] == OTHER(colour);
    edge |= b->cells[cell + DIAGONALS[d]] == EDGE;
  }
  return enemies + edge >= 2;
}

/* Gives each empty cell of a one-coloured region its code, and counts such regions beside each chain. */
static void enclosures(const Board *b, const uint8_t *head, uint8_t *code, uint8_t *eyes) {
  uint8_t done[CELLS] = {0};
  for (int point = 0; point < POINTS; point++) {
    int cell = CELL(point), borders = 0;
    if (b->cells[cell] || done[cell]) continue;
    uint8_t region[POINTS] = {cell}, touched[CELLS] = {0};
    int size = 1;
    done[cell] = 1;
    for (int i = 0; i < size; i++)
      for (int d = 0; d < 4; d++) {
        int next = region[i] + STEPS[d], colour = b->cells[next];
        if (colour == EMPTY && !done[next]) done[next] = 1, region[size++] = next;
        if (colour == BLACK || colour == WHITE) borders |= colour, touched[head[next]] = 1;
      }
    if (borders != BLACK && borders != WHITE) continue;
    int kind = size > 6 ? 3 : size > 1 ? 2 : !false_eye(b, cell, borders);
    for (int i = 0; i < size; i++) code[region[i]] = ENCLOSED + 4 * (borders != b->turn) + kind;
    for (int i = 0; i < CELLS && kind; i++) eyes[i] += touched[i];
  }
}

static int place(int point) {
  int row = min(point / 9, 8 - point / 9), column = min(point % 9, 8 - point % 9), line = min(row, column);
  return PLACE + (line < 2 ? 2 * line + (row != column) : min(line, 3) + 2);
}

static void read_fights(const Board *b, const uint8_t *head, Input *input, uint8_t *tints) {
  Reader r = {0};
  Chain c, rival;
  int budget = FIGHT_BUDGET;
  for (int cell = CELL(0); cell < CELL(POINTS); cell++) {
    if (head[cell] != cell) continue;
    int colour = b->cells[cell], liberties = trace(b, cell, &c, 0), weakest = POINTS, lost = 0;
    for (int i = 0; i < 4 * c.size; i++) {
      int next = c.stones[i / 4] + STEPS[i % 4];
      if (b->cells[next] == OTHER(colour)) weakest = min(weakest, trace(b, next, &rival, 0));
    }
    r.stake = 2 * (c.size > 1) + 2 * (c.size > 3), budget -= r.budget = min(budget, CHAIN_BUDGET);
    int in_danger = liberties == 1 || (liberties <= 3 && can_capture(&r, b, cell, cell, 0, SLACK, 1));
    if (in_danger) lost = !can_escape(&r, b, cell, 0, SLACK, 1);
    budget += r.budget;
    for (int i = 0; i < c.size; i++) {
      uint8_t *code = input->codes[POINT(c.stones[i])];
      if (in_danger) code[6] = DANGER + 2 * (colour != b->turn) + lost;
      if (weakest < POINTS) code[7] = RACE + max(-2, min(weakest - liberties, 2));
      tints[c.stones[i]] = lost ? OTHER(colour) : colour;
    }
  }
  for (int point = 0; point < POINTS; point++) {
    int mine = r.marks[b->turn][CELL(point)], theirs = r.marks[OTHER(b->turn)][CELL(point)];
    if (mine) input->codes[point][6] = MY_FIGHT + mine;
    if (theirs) input->codes[point][7] = THEIR_FIGHT + theirs;
  }
}

/* From the stones' tints to a board on which each point has the colour that holds it. */
static Board held_by(const Board *b, const Input *input, uint8_t *tints) {
  for (int distance = 0; distance < REACH; distance++) {
    uint8_t before[CELLS];
    memcpy(before, tints, CELLS);
    for (int point = 0; point < POINTS; point++) {
      int cell = CELL(point), mine = input->codes[point][0] >= MY_MOVE + SAFE;
      for (int d = 0; d < 4 && !before[cell]; d++) tints[cell] |= before[cell + STEPS[d]];
      if (!distance && tints[cell] == CONTESTED && mine != (input->codes[point][1] >= THEIR_MOVE + SAFE))
        tints[cell] = mine ? b->turn : OTHER(b->turn);
    }
  }
  Board held = *b;
  for (int point = 0; point < POINTS; point++) held.cells[CELL(point)] = tints[CELL(point)] % CONTESTED;
  return held;
}

static void describe_zones(const Board *b, const Board *held, Input *input) {
  Board inner = {0};
  Chain c;
  uint8_t worths[CELLS] = {0};
  for (int point = 0; point < POINTS; point++) {
    int cell = CELL(point), colour = held->cells[cell], around = colour;
    for (int d = 0; d < 4; d++) around &= held->cells[cell + STEPS[d]];
    inner.cells[cell] = around && b->cells[cell] != colour && !false_eye(held, cell, colour);
  }
  for (int point = 0; point < POINTS; point++) {
    if (!inner.cells[CELL(point)] || input->codes[point][9] != NOTHING) continue;
    trace(&inner, CELL(point), &c, 0);
    worths[CELL(point)] = 3 + (c.size >= 3) + (c.size >= 4) + (c.size >= 7);
    for (int i = 0; i < c.size; i++) {
      int beside = 0;
      for (int d = 0; d < 4; d++) beside += inner.cells[c.stones[i] + STEPS[d]];
      input->codes[POINT(c.stones[i])][9] = INNER + 4 * (c.size > 6) + min(beside, 3);
    }
  }
  for (int point = 0; point < POINTS; point++) {
    int colour = held->cells[CELL(point)], eyes = 0;
    if (!colour || input->codes[point][8] != NOTHING) continue;
    int room = trace(held, CELL(point), &c, 0) / 2;
    for (int i = 0; i < c.size; i++) room += b->cells[c.stones[i]] != colour, eyes += worths[c.stones[i]];
    room = (room >= 1) + (room >= 3) + (room >= 5) + (room >= 8) + (room >= 12) + (room >= 18);
    for (int i = 0; i < c.size; i++) {
      uint8_t *code = input->codes[POINT(c.stones[i])];
      code[8] = ZONE_EYES + 6 * (colour != b->turn) + max(0, min(eyes - 2, 5));
      code[10] = ROOM + 7 * (colour != b->turn) + room;
      input->pools[ZONES][POINT(c.stones[i])] = point;
    }
  }
}

static void student_input(const Board *b, int thorough, Input *input) {
  Reader r = {thorough ? THOROUGH_BUDGET : BUDGET};
  uint8_t head[CELLS] = {0}, state[CELLS], size[CELLS], region[CELLS], eyes[CELLS] = {0}, tints[CELLS] = {0};
  for (int point = 0; point < POINTS; point++) {
    int cell = CELL(point);
    if (!b->cells[cell] || head[cell]) continue;
    Chain c;
    int liberties = trace(b, cell, &c, 0);
    state[cell] = STONE + 7 * (b->cells[cell] != b->turn) +
                  (liberties > 2 ? min(liberties, 5) + 1 : 2 * liberties - 1 - doomed(&r, b, &c));
    size[cell] = SIZE + (c.size > 4 ? 3 : min(c.size, 3) - 1);
    for (int i = 0; i < c.size; i++) head[c.stones[i]] = cell;
  }
  memset(region, OPEN, CELLS);
  enclosures(b, head, region, eyes);
  for (int point = 0; point < POINTS; point++) {
    int cell = CELL(point), first = head[cell];
    uint8_t *code = input->codes[point];
    memset(code, NOTHING, GROUPS);
    input->pools[CHAINS][point] = first ? POINT(first) : point, input->pools[ZONES][point] = point;
    code[2] = code[3] = QUIET, code[4] = region[cell], code[5] = place(point);
    if (first) {
      code[0] = state[first], code[1] = size[first];
      if (point == b->recent[1]) code[2] = BEFORE_LAST;
      if (point == b->recent[0]) code[2] = LAST;
      if (eyes[first]) code[3] = EYES + min(eyes[first], 2);
      continue;
    }
    for (int side = 0; side < 2; side++) {
      Board after;
      int colour = side ? OTHER(b->turn) : b->turn, liberties = try_move(b, &after, cell, colour);
      int tactic = liberties && after.taken ? (after.taken > 1 ? TAKES_MANY : TAKES_ONE) : r.marks[colour][cell];
      int safe = liberties > 2 || (liberties == 2 && !(thorough && can_capture(&r, &after, cell, cell, 0, 0, 0)));
      code[side] = (side ? THEIR_MOVE : MY_MOVE) + liberties + safe;
      if (tactic) code[2 + side] = (side ? THEIR_TACTIC : MY_TACTIC) + tactic;
    }
    if (cell == b->ko) code[2] = KO;
  }
  if (!thorough) return;
  read_fights(b, head, input, tints);
  Board held = held_by(b, input, tints);
  describe_zones(b, &held, input);
}

void student_inputs(int count, const Board *boards, const uint8_t *thorough, Input *inputs) {
  for (int i = 0; i < count; i++) student_input(boards + i, *thorough, inputs + i);
}
