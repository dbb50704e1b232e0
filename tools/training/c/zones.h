/* The thorough codes, as in the reference's fights.py and zones.py. */
#pragma once
#include "ladder.h"
#include "point.h"

enum { CONTESTED = BLACK | WHITE };

static int false_eye(const Board *board, int cell, int colour) {
  return around(board, cell, DIAGONALS, OTHER(colour)) + (around(board, cell, DIAGONALS, EDGE) > 0) >= 2;
}

/* Fills in groups 6 and 7, and tints each stone with its colour, or with its captor's if it is lost. */
static void read_fights(const Board *board, const uint8_t *head, const uint8_t *freedom, Point *points, uint8_t *tints) {
  Reader reader = {0};
  Chain chain;
  int budget = FIGHT_BUDGET;
  for (int cell = CELL(0); cell < CELL(POINTS); cell++) {
    if (head[cell] != cell) continue;
    int colour = board->cells[cell], liberties = trace(board, cell, &chain, NO_LIMIT), weakest = NO_LIMIT;
    for (int i = 0; i < 4 * chain.size; i++) {
      int next = chain.stones[i / 4] + STEPS[i % 4];
      weakest = min(weakest, board->cells[next] == OTHER(colour) ? freedom[next] : NO_LIMIT);
    }
    reader.stake = 2 * (chain.size > 1) + 2 * (chain.size > 3);
    reader.budget = min(budget, CHAIN_BUDGET);
    budget -= reader.budget;
    int in_danger = liberties == 1 || (liberties <= 3 && can_capture(&reader, board, cell, cell, 0, SLACK, EVERY));
    int lost = in_danger && !can_escape(&reader, board, cell, 0, SLACK, EVERY);
    budget += reader.budget;
    for (int i = 0; i < chain.size; i++) {
      uint8_t *codes = points[POINT(chain.stones[i])].codes;
      if (in_danger) codes[6] = DANGER + 2 * (colour != board->turn) + lost;
      if (weakest < NO_LIMIT) codes[7] = RACE + max(-2, min(weakest - liberties, 2));
      tints[chain.stones[i]] = lost ? OTHER(colour) : colour;
    }
  }
  for (int point = 0; point < POINTS; point++) {
    int mine = reader.marks[board->turn][CELL(point)], theirs = reader.marks[OTHER(board->turn)][CELL(point)];
    if (mine) points[point].codes[6] = MY_FIGHT + mine;
    if (theirs) points[point].codes[7] = THEIR_FIGHT + theirs;
  }
}

/* From the stones' tints to a board on which each point has the colour that holds it. */
static Board held_by(const Board *board, const Point *points, uint8_t *tints) {
  for (int distance = 0; distance < REACH; distance++) {
    uint8_t before[CELLS];
    memcpy(before, tints, CELLS);
    for (int point = 0; point < POINTS; point++) {
      int cell = CELL(point), near = 0;
      for (int d = 0; d < 4; d++) near |= before[cell + STEPS[d]];
      tints[cell] = before[cell] ? before[cell] : near;
      if (distance > 0 || tints[cell] != CONTESTED) continue;
      int mine = points[point].codes[0] >= MY_MOVE + SAFE, theirs = points[point].codes[1] >= THEIR_MOVE + SAFE;
      if (mine != theirs) tints[cell] = mine ? board->turn : OTHER(board->turn);
    }
  }
  Board held = *board;
  for (int point = 0; point < POINTS; point++) held.cells[CELL(point)] = tints[CELL(point)] % CONTESTED;
  return held;
}

/* Fills in group 9, and gives the first cell of each eye space its worth. */
static void describe_eye_spaces(const Board *board, const Board *held, Point *points, uint8_t *worths) {
  Board inner = {0};
  Chain space;
  for (int point = 0; point < POINTS; point++) {
    int cell = CELL(point), colour = held->cells[cell], all_round = colour;
    for (int d = 0; d < 4; d++) all_round &= held->cells[cell + STEPS[d]];
    inner.cells[cell] = all_round && board->cells[cell] != colour && !false_eye(held, cell, colour);
  }
  for (int point = 0; point < POINTS; point++) {
    if (!inner.cells[CELL(point)] || points[point].codes[9] != NOTHING) continue;
    trace(&inner, CELL(point), &space, NO_LIMIT);
    worths[CELL(point)] = 3 + (space.size >= 3) + (space.size >= 4) + (space.size >= 7);
    for (int i = 0; i < space.size; i++) {
      int beside = around(&inner, space.stones[i], STEPS, 1);
      points[POINT(space.stones[i])].codes[9] = INNER + 4 * (space.size > 6) + min(beside, 3);
    }
  }
}

/* Fills in groups 8 to 10, and each point's zone. */
static void describe_zones(const Board *board, const Board *held, Point *points) {
  Chain zone;
  uint8_t worths[CELLS] = {0};
  describe_eye_spaces(board, held, points, worths);
  for (int point = 0; point < POINTS; point++) {
    int colour = held->cells[CELL(point)], theirs = colour != board->turn, eyes = 0;
    if (!colour || points[point].codes[8] != NOTHING) continue;
    int room = trace(held, CELL(point), &zone, NO_LIMIT) / 2;
    for (int i = 0; i < zone.size; i++) {
      room += board->cells[zone.stones[i]] != colour;
      eyes += worths[zone.stones[i]];
    }
    int roominess = (room >= 1) + (room >= 3) + (room >= 5) + (room >= 8) + (room >= 12) + (room >= 18);
    for (int i = 0; i < zone.size; i++) {
      Point *member = points + POINT(zone.stones[i]);
      member->codes[8] = ZONE_EYES + 6 * theirs + max(0, min(eyes - 2, 5));
      member->codes[10] = ROOM + 7 * theirs + roominess;
      member->zone = point;
    }
  }
}
