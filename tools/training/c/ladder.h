/* Reading, as in the reference's ladder.py. */
#pragma once
#include "board.h"

typedef struct {
  int budget, stake;
  uint8_t marks[3][CELLS]; /* by colour: `stake` plus CATCHES or RESCUES, on each first move that works */
} Reader;
enum { FIRST, EVERY }; /* stop at the first move that works, or mark them all */

static int can_capture(Reader *reader, const Board *board, int cell, int newest, int depth, int slack, int every);

static void mark(Reader *reader, int colour, int cell, int effect) {
  reader->marks[colour][cell] = max(reader->marks[colour][cell], reader->stake + effect);
}

static int can_escape(Reader *reader, const Board *board, int cell, int depth, int slack, int every) {
  Chain chain, other;
  Board after;
  int colour = board->cells[cell], enough = slack ? 4 : 3, escapes = 0;
  int count = trace(board, cell, &chain, NO_LIMIT);
  uint8_t *moves = chain.liberties; /* and then up to two captures */
  for (int i = 0; i < 4 * chain.size && count < chain.liberty_count + 2; i++) {
    int next = chain.stones[i / 4] + STEPS[i % 4];
    if (board->cells[next] != OTHER(colour) || trace(board, next, &other, 2) != 1) continue;
    if (!memchr(moves, other.liberties[0], count)) moves[count++] = other.liberties[0];
  }
  while (count--) {
    int liberties = try_move(board, &after, moves[count], colour), newest = moves[count];
    if (liberties && after.taken) liberties = trace(&after, newest = cell, &other, enough);
    if (liberties <= 1) continue;
    if (liberties < enough && can_capture(reader, &after, cell, newest, depth + 2, slack, FIRST)) continue;
    if (!every) return 1;
    escapes = 1;
    mark(reader, colour, moves[count], RESCUES);
  }
  return escapes;
}

/* Liberties with equal space keep the order in which they are found from `newest`, a stone of the chain. */
static int can_capture(Reader *reader, const Board *board, int cell, int newest, int depth, int slack, int every) {
  if (depth >= MAX_DEPTH || !reader->budget) return 0;
  reader->budget--;
  Chain chain;
  Board after;
  int chaser = OTHER(board->cells[cell]), caught = 0, count = trace(board, newest, &chain, 3);
  uint8_t *moves = chain.liberties;
  for (int i = 1; i < count; i++)
    for (int j = i; j && around(board, moves[j - 1], STEPS, EMPTY) > around(board, moves[j], STEPS, EMPTY); j--) {
      int held = moves[j];
      moves[j] = moves[j - 1];
      moves[j - 1] = held;
    }
  for (int i = count; i--;) {
    if (!try_move(board, &after, moves[i], chaser)) continue;
    if (can_escape(reader, &after, cell, depth, slack - (count == 3), FIRST)) continue;
    if (!every) return 1;
    caught = 1;
    mark(reader, chaser, moves[i], CATCHES);
  }
  return caught;
}

/* Whether a chain in atari cannot be saved, or one with two liberties can be caught in a ladder. */
static int doomed(Reader *reader, const Board *board, const Chain *chain) {
  int cell = chain->stones[0];
  if (chain->liberty_count == 1) return !can_escape(reader, board, cell, 0, 0, EVERY);
  return chain->liberty_count == 2 && can_capture(reader, board, cell, cell, 0, 0, EVERY);
}
