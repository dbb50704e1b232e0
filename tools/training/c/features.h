/* The student's features. The reference's features.py specifies them, and a test holds the two together. */
#pragma once
#include "zones.h"

/* What is known of each stone's chain, by cell. */
typedef struct { uint8_t head[CELLS], state[CELLS], size[CELLS], freedom[CELLS]; } Chains;

static void describe_chains(const Board *board, Reader *reader, Chains *chains) {
  Chain chain;
  for (int point = 0; point < POINTS; point++) {
    int cell = CELL(point);
    if (board->cells[cell] == EMPTY || chains->head[cell]) continue;
    int liberties = trace(board, cell, &chain, NO_LIMIT);
    int safety = liberties > 2 ? min(liberties, MOST_LIBERTIES) + 1 : 2 * liberties - 1 - doomed(reader, board, &chain);
    for (int i = 0; i < chain.size; i++) {
      int stone = chain.stones[i];
      chains->head[stone] = cell;
      chains->state[stone] = STONE + 7 * (board->cells[cell] != board->turn) + safety;
      chains->size[stone] = SIZE + (chain.size > 4 ? 3 : min(chain.size, 3) - 1);
      chains->freedom[stone] = liberties;
    }
  }
}

/* Gives each empty cell of a one-coloured region its code, and counts such regions beside each chain's head. */
static void find_enclosures(const Board *board, const uint8_t *head, uint8_t *codes, uint8_t *eyes) {
  uint8_t done[CELLS] = {0};
  for (int point = 0; point < POINTS; point++) {
    int cell = CELL(point), borders = 0, size = 1;
    if (board->cells[cell] != EMPTY || done[cell]) continue;
    uint8_t region[POINTS + 1] = {cell}, touched[CELLS] = {0};
    done[cell] = 1;
    for (int i = 0; i < size; i++)
      for (int d = 0; d < 4; d++) {
        int next = region[i] + STEPS[d], what = board->cells[next];
        region[size] = next;
        size += (what == EMPTY) & !done[next];
        done[next] = touched[head[next]] = 1;
        borders |= what % EDGE;
      }
    if (borders != BLACK && borders != WHITE) continue;
    int kind = size > 6 ? 3 : size > 1 ? 2 : !false_eye(board, cell, borders);
    for (int i = 0; i < size; i++) codes[region[i]] = ENCLOSED + 4 * (borders != board->turn) + kind;
    for (int i = 0; i < CELLS && kind; i++) eyes[i] += touched[i];
  }
}

static int place(int point) {
  int row = min(point / LINES, LINES - 1 - point / LINES), column = min(point % LINES, LINES - 1 - point % LINES);
  int line = min(row, column);
  return PLACE + (line < 2 ? 2 * line + (row != column) : min(line, 3) + 2);
}

/* Groups 0 to 3 of an empty point: how safe each side's move there is, and what it does. */
static void try_both_sides(const Board *board, int cell, Reader *reader, uint8_t *codes) {
  Board after;
  for (int side = 0; side < 2; side++) {
    int colour = side ? OTHER(board->turn) : board->turn, liberties = try_move(board, &after, cell, colour);
    int tactic = liberties && after.taken ? (after.taken > 1 ? TAKES_MANY : TAKES_ONE) : reader->marks[colour][cell];
    int safe = liberties > 2 || (liberties == 2 && !can_capture(reader, &after, cell, cell, 0, 0, FIRST));
    codes[side] = (side ? THEIR_MOVE : MY_MOVE) + liberties + safe;
    if (tactic) codes[2 + side] = (side ? THEIR_TACTIC : MY_TACTIC) + tactic;
  }
  if (cell == board->ko) codes[2] = KO;
}

static void describe(const Board *board, Point *points) {
  Reader reader = {THOROUGH_BUDGET};
  Chains chains = {0};
  uint8_t regions[CELLS], eyes[CELLS] = {0}, tints[CELLS] = {0};
  describe_chains(board, &reader, &chains);
  memset(regions, OPEN, CELLS);
  find_enclosures(board, chains.head, regions, eyes);
  for (int point = 0; point < POINTS; point++) {
    int cell = CELL(point), head = chains.head[cell];
    uint8_t *codes = memset(points[point].codes, NOTHING, THOROUGH_GROUPS);
    points[point].chain = head ? POINT(head) : point;
    points[point].zone = point;
    codes[2] = codes[3] = QUIET;
    codes[4] = regions[cell];
    codes[5] = place(point);
    if (!head) {
      try_both_sides(board, cell, &reader, codes);
      continue;
    }
    codes[0] = chains.state[cell];
    codes[1] = chains.size[cell];
    if (point == board->recent[1]) codes[2] = BEFORE_LAST;
    if (point == board->recent[0]) codes[2] = LAST;
    if (eyes[head]) codes[3] = EYES + min(eyes[head], 2);
  }
  read_fights(board, chains.head, chains.freedom, points, tints);
  Board held = held_by(board, points, tints);
  describe_zones(board, &held, points);
}
