/* A fast 9x9 board and its reader: the twins of board.py and ladder.py in microgo64.reference.engine. */
#include <stdint.h>
#include <string.h>

enum { EMPTY, BLACK, WHITE, EDGE };
enum { CELLS = 112, POINTS = 81, PASS = 81, MAX_DEPTH = 32 };
enum { CATCHES = 1, RESCUES };
#define CELL(point) (11 + (point) / 9 * 10 + (point) % 9)
#define OTHER(colour) (3 - (colour))

typedef struct { uint8_t cells[CELLS], ko, turn, recent[5], taken; } Board;
typedef struct { int size, liberties; uint8_t stones[POINTS], libs[POINTS]; } Chain;
typedef struct { int budget, stake; uint8_t marks[3][CELLS]; } Reader; /* notes the first moves that work, by colour */
static const int STEPS[4] = {-10, -1, 1, 10};

static int min(int a, int b) { return a < b ? a : b; }
static int max(int a, int b) { return a > b ? a : b; }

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

static int can_capture(Reader *r, const Board *b, int cell, int newest, int depth, int slack, int every);

static int can_escape(Reader *r, const Board *b, int cell, int depth, int slack, int every) {
  Chain c, other;
  Board after;
  int colour = b->cells[cell], enough = slack ? 4 : 3, escapes = 0, count = trace(b, cell, &c, 0);
  uint8_t *moves = c.libs, *marks = r->marks[colour];
  for (int i = 0; i < 4 * c.size && count < c.liberties + 2; i++) {
    int next = c.stones[i / 4] + STEPS[i % 4];
    if (b->cells[next] == OTHER(colour) && trace(b, next, &other, 2) == 1 && !memchr(moves, other.libs[0], count))
      moves[count++] = other.libs[0];
  }
  while (count--) {
    if (!try_move(b, &after, moves[count], colour)) continue;
    int newest = after.taken ? cell : moves[count], liberties = trace(&after, newest, &other, enough);
    if (liberties == 1 || (liberties < enough && can_capture(r, &after, cell, newest, depth + 2, slack, 0))) continue;
    if (!every) return 1;
    escapes = 1, marks[moves[count]] = max(marks[moves[count]], r->stake + RESCUES);
  }
  return escapes;
}

static int space(const Board *b, int cell) {
  return !b->cells[cell - 10] + !b->cells[cell - 1] + !b->cells[cell + 1] + !b->cells[cell + 10];
}

/* Liberties with equal space keep the order in which they are found from `newest`, a stone of the chain. */
static int can_capture(Reader *r, const Board *b, int cell, int newest, int depth, int slack, int every) {
  Chain c;
  Board after;
  int chaser = OTHER(b->cells[cell]), caught = 0;
  if (depth >= MAX_DEPTH || !r->budget) return 0;
  r->budget--;
  trace(b, newest, &c, 3);
  for (int i = 1; i < c.liberties; i++)
    for (uint8_t *at = c.libs + i, held; at > c.libs && space(b, at[-1]) > space(b, *at); at--)
      held = *at, *at = at[-1], at[-1] = held;
  for (int i = c.liberties; i--;) {
    if (!try_move(b, &after, c.libs[i], chaser)) continue;
    if (can_escape(r, &after, cell, depth, slack - (c.liberties == 3), 0)) continue;
    if (!every) return 1;
    caught = 1, r->marks[chaser][c.libs[i]] = max(r->marks[chaser][c.libs[i]], r->stake + CATCHES);
  }
  return caught;
}

/* Whether a chain short of liberties is lost in a ladder, if the side that may save or take it moves first. */
static int doomed(Reader *r, const Board *b, const Chain *c) {
  if (c->liberties == 1) return !can_escape(r, b, c->stones[0], 0, 0, 1);
  return c->liberties == 2 && can_capture(r, b, c->stones[0], c->stones[0], 0, 0, 1);
}
