/* A board of LINES lines with a border all round, its chains, and legal moves. */
#pragma once
#include <stdint.h>
#include <string.h>

enum { EMPTY, BLACK, WHITE, EDGE };
enum { POINTS = LINES * LINES, PASS = POINTS, STRIDE = LINES + 1, CELLS = (LINES + 2) * STRIDE + 2 };
enum { NO_LIMIT = 255, MOST_LIBERTIES = 5 };
#define CELL(point) (STRIDE + 1 + (point) / LINES * STRIDE + (point) % LINES)
#define POINT(cell) (((cell) / STRIDE - 1) * LINES + (cell) % STRIDE - 1)
#define OTHER(colour) (BLACK + WHITE - (colour))

static const int STEPS[4] = {-STRIDE, -1, 1, STRIDE};
static const int DIAGONALS[4] = {-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1};

typedef struct {
  uint8_t cells[CELLS];
  uint8_t ko; /* the cell barred to `turn`, or 0 */
  uint8_t turn;
  uint8_t recent[5]; /* moves, the last first */
  uint8_t taken;     /* by the last move */
} Board;

typedef struct {
  int size, liberty_count;
  uint8_t stones[POINTS + 1], liberties[POINTS + 1];
} Chain;

static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }

/* List a chain's stones and liberties, stopping at `limit` liberties, and return how many it found.
 * Nothing branches on what a neighbour is, since those branches cannot be predicted. */
static inline int trace(const Board *board, int cell, Chain *chain, int limit) {
  uint8_t unseen[CELLS];
  int colour = board->cells[cell], size = 1, count = 0;
  memcpy(unseen, board->cells, CELLS);
  chain->stones[0] = cell;
  unseen[cell] = EDGE;
  for (int i = 0; i < size && count < limit; i++)
    for (int d = 0, stone = chain->stones[i]; d < 4; d++) {
      int next = stone + STEPS[d], what = unseen[next];
      unseen[next] = EDGE;
      chain->stones[size] = chain->liberties[count] = next;
      size += what == colour;
      count += what == EMPTY;
    }
  chain->size = size;
  return chain->liberty_count = min(count, limit);
}

/* How many of the cells at these four steps hold `what`. */
static inline int around(const Board *board, int cell, const int steps[4], int what) {
  int count = 0;
  for (int d = 0; d < 4; d++) count += board->cells[cell + steps[d]] == what;
  return count;
}

/* Play on a copy. Returns the new chain's liberties, at most MOST_LIBERTIES; 0 means that the move is illegal. */
static int try_move(const Board *before, Board *after, int cell, int colour) {
  if (before->cells[cell] != EMPTY || (cell == before->ko && colour == before->turn)) return 0;
  Chain chain;
  int last_taken = 0;
  *after = *before;
  after->cells[cell] = colour;
  after->turn = OTHER(colour);
  after->taken = 0;
  for (int d = 0; d < 4; d++) {
    int next = cell + STEPS[d];
    int hemmed_in = (after->cells[next] == OTHER(colour)) && !around(after, next, STEPS, EMPTY);
    if (!hemmed_in || trace(after, next, &chain, 1)) continue;
    for (int i = 0; i < chain.size; i++) after->cells[last_taken = chain.stones[i]] = EMPTY;
    after->taken += chain.size;
  }
  int liberties = trace(after, cell, &chain, MOST_LIBERTIES);
  after->ko = after->taken == 1 && chain.size == 1 && liberties == 1 ? last_taken : 0;
  return liberties;
}
