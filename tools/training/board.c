/* A fast 9x9 board for training, with the inputs of the student and of the teacher.
 *
 * The student's features are specified by microgo64.reference.engine.features; this is their twin without the reading
 * budget, and a test holds the two together. */
#include <stdint.h>
#include <string.h>

enum { EMPTY, BLACK, WHITE, EDGE };
enum { CELLS = 112, POINTS = 81, PASS = 81, NONE = 82, GROUPS = 6, MAX_DEPTH = 32 };
enum { STONE = 0, MY_MOVE = 14, SIZE = 21, THEIR_MOVE = 25, QUIET = 32, MY_TACTIC = 32, THEIR_TACTIC = 36, LAST = 41,
       BEFORE_LAST = 42, KO = 43, EYES = 43, OPEN = 46, ENCLOSED = 47, PLACE = 55 };
enum { CATCHES = 1, RESCUES, TAKES_ONE, TAKES_MANY };
#define CELL(point) (11 + (point) / 9 * 10 + (point) % 9)
#define OTHER(colour) (3 - (colour))

typedef struct { uint8_t cells[CELLS], ko, turn, recent[5], taken; } Board;
typedef struct { int size, liberties; uint8_t stones[POINTS], libs[POINTS]; } Chain;
typedef struct { uint8_t codes[POINTS][GROUPS], chains[POINTS]; } Input;
static const int STEPS[4] = {-10, -1, 1, 10}, DIAGONALS[4] = {-11, -9, 9, 11};

static int min(int a, int b) { return a < b ? a : b; }

static int trace(const Board *b, int cell, Chain *c, int limit) {
  uint8_t seen[CELLS] = {0};
  c->size = 1, c->liberties = 0, c->stones[0] = cell, seen[cell] = 1;
  for (int i = 0; i < c->size; i++)
    for (int d = 0; d < 4; d++) {
      int next = c->stones[i] + STEPS[d];
      if (seen[next]) continue;
      seen[next] = 1;
      if (b->cells[next] == b->cells[cell]) c->stones[c->size++] = next;
      else if (b->cells[next] == EMPTY && (c->libs[c->liberties++] = next, c->liberties == limit)) return limit;
    }
  return c->liberties;
}

/* Play on a copy. Returns the new chain's liberties, at most 5; 0 means illegal. */
static int try_move(const Board *from, Board *b, int cell, int colour) {
  if (from->cells[cell] || (cell == from->ko && colour == from->turn)) return 0;
  Chain c;
  int last_taken = 0;
  *b = *from, b->cells[cell] = colour, b->taken = 0, b->turn = OTHER(colour);
  for (int d = 0; d < 4; d++)
    if (b->cells[cell + STEPS[d]] == OTHER(colour) && !trace(b, cell + STEPS[d], &c, 1))
      for (int i = 0; i < c.size; i++) b->cells[last_taken = c.stones[i]] = EMPTY, b->taken++;
  int liberties = trace(b, cell, &c, 5);
  b->ko = b->taken == 1 && c.size == 1 && liberties == 1 ? last_taken : 0;
  return liberties;
}

static int can_capture(const Board *b, int cell, int depth, uint8_t *marks);

static int can_escape(const Board *b, int cell, int depth, uint8_t *marks) {
  Chain c, other;
  Board after;
  int colour = b->cells[cell], escapes = 0, count = 1;
  trace(b, cell, &c, 2);
  int moves[3] = {c.libs[0], 0, 0};
  for (int i = 0; i < c.size && count < 3; i++)
    for (int d = 0; d < 4 && count < 3; d++) {
      int next = c.stones[i] + STEPS[d];
      if (b->cells[next] == OTHER(colour) && trace(b, next, &other, 2) == 1 && other.libs[0] != moves[0] &&
          other.libs[0] != moves[1])
        moves[count++] = other.libs[0];
    }
  while (count--) {
    if (!try_move(b, &after, moves[count], colour)) continue;
    int liberties = trace(&after, cell, &other, 3);
    if (liberties == 1 || (liberties == 2 && can_capture(&after, cell, depth + 2, 0))) continue;
    if (!marks) return 1;
    escapes = 1, marks[moves[count]] = RESCUES;
  }
  return escapes;
}

static int can_capture(const Board *b, int cell, int depth, uint8_t *marks) {
  Chain c;
  Board after;
  int caught = 0;
  if (depth >= MAX_DEPTH) return 0;
  trace(b, cell, &c, 2);
  for (int i = 2; i--;) {
    if (!try_move(b, &after, c.libs[i], OTHER(b->cells[cell]))) continue;
    if (can_escape(&after, cell, depth, 0)) continue;
    if (!marks) return 1;
    caught = 1;
    if (!marks[c.libs[i]]) marks[c.libs[i]] = CATCHES;
  }
  return caught;
}

/* Whether a chain short of liberties is lost if the side that may save or take it moves first. */
static int doomed(const Board *b, const Chain *c, uint8_t marks[3][CELLS]) {
  int cell = c->stones[0], colour = b->cells[cell];
  if (c->liberties == 1) return !can_escape(b, cell, 0, marks[colour]);
  return c->liberties == 2 && can_capture(b, cell, 0, marks[OTHER(colour)]);
}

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

static void student_input(const Board *b, int thorough, uint8_t codes[POINTS][GROUPS], uint8_t chains[POINTS]) {
  uint8_t head[CELLS] = {0}, state[CELLS], size[CELLS], marks[3][CELLS] = {{0}}, region[CELLS], eyes[CELLS] = {0};
  for (int point = 0; point < POINTS; point++) {
    int cell = CELL(point);
    if (!b->cells[cell] || head[cell]) continue;
    Chain c;
    int liberties = trace(b, cell, &c, 0);
    state[cell] = STONE + 7 * (b->cells[cell] != b->turn) +
                  (liberties > 2 ? min(liberties, 5) + 1 : 2 * liberties - 1 - doomed(b, &c, marks));
    size[cell] = SIZE + (c.size > 4 ? 3 : min(c.size, 3) - 1);
    for (int i = 0; i < c.size; i++) head[c.stones[i]] = cell;
  }
  memset(region, OPEN, CELLS);
  enclosures(b, head, region, eyes);
  for (int point = 0; point < POINTS; point++) {
    int cell = CELL(point), first = head[cell];
    uint8_t *code = codes[point];
    chains[point] = first ? (first - 11) / 10 * 9 + (first - 11) % 10 : point;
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
      int tactic = liberties && after.taken ? (after.taken > 1 ? TAKES_MANY : TAKES_ONE) : marks[colour][cell];
      int safe = liberties > 2 || (liberties == 2 && !(thorough && can_capture(&after, cell, 0, 0)));
      code[side] = (side ? THEIR_MOVE : MY_MOVE) + liberties + safe;
      if (tactic) code[2 + side] = (side ? THEIR_TACTIC : MY_TACTIC) + tactic;
    }
    if (cell == b->ko) code[2] = KO;
  }
}

/* KataGo's spatial inputs, version 7, under territory rules. `before` is the last two steps' ladder planes. */
static void teacher_input(const Board *b, const uint8_t before[2][POINTS], uint8_t planes[POINTS][22]) {
  uint8_t liberties[CELLS] = {0}, lost[CELLS] = {0}, marks[3][CELLS] = {{0}};
  memset(planes, 0, POINTS * 22);
  for (int point = 0; point < POINTS; point++) {
    int cell = CELL(point);
    if (!b->cells[cell] || liberties[cell]) continue;
    Chain c;
    trace(b, cell, &c, 0);
    int is_lost = doomed(b, &c, marks);
    for (int i = 0; i < c.size; i++) liberties[c.stones[i]] = c.liberties, lost[c.stones[i]] = is_lost;
  }
  for (int point = 0; point < POINTS; point++) {
    int cell = CELL(point);
    uint8_t *plane = planes[point];
    plane[0] = 1, plane[6] = cell == b->ko, plane[17] = marks[b->turn][cell] == CATCHES;
    plane[14] = lost[cell], plane[15] = before[0][point], plane[16] = before[1][point];
    if (b->cells[cell]) plane[b->cells[cell] == b->turn ? 1 : 2] = 1;
    if (b->cells[cell] && liberties[cell] <= 3) plane[2 + liberties[cell]] = 1;
    for (int i = 0; i < 5; i++) plane[9 + i] = b->recent[i] == point;
  }
}

/* The entry points work on arrays of boards. */

void play_all(int count, Board *boards, const uint8_t *moves) {
  for (Board *b = boards; b < boards + count; b++, moves++) {
    Board after;
    if (*moves != PASS && try_move(b, &after, CELL(*moves), b->turn)) *b = after;
    else b->ko = 0, b->turn = OTHER(b->turn);
    memmove(b->recent + 1, b->recent, 4);
    b->recent[0] = *moves;
  }
}

void legal_all(int count, const Board *boards, uint8_t (*legal)[POINTS + 1]) {
  Board after;
  for (int i = 0; i < count; i++)
    for (int point = 0; point <= POINTS; point++)
      legal[i][point] = point == PASS || try_move(boards + i, &after, CELL(point), boards[i].turn);
}

void student_inputs(int count, const Board *boards, const uint8_t *thorough, Input *inputs) {
  for (int i = 0; i < count; i++) student_input(boards + i, *thorough, inputs[i].codes, inputs[i].chains);
}

void teacher_inputs(int count, const Board *boards, const uint8_t (*before)[2][POINTS], uint8_t (*planes)[POINTS][22]) {
  for (int i = 0; i < count; i++) teacher_input(boards + i, before[i], planes[i]);
}
