/* Playing on arrays of boards, and the teacher's inputs. */
#include "board.h"

/* KataGo's spatial inputs, version 7, under territory rules. `before` is the last two steps' ladder planes. */
static void teacher_input(const Board *b, const uint8_t before[2][POINTS], uint8_t planes[POINTS][22]) {
  uint8_t liberties[CELLS] = {0}, lost[CELLS] = {0};
  Reader r = {1 << 30};
  memset(planes, 0, POINTS * 22);
  for (int point = 0; point < POINTS; point++) {
    int cell = CELL(point);
    if (!b->cells[cell] || liberties[cell]) continue;
    Chain c;
    trace(b, cell, &c, 0);
    int is_lost = doomed(&r, b, &c);
    for (int i = 0; i < c.size; i++) liberties[c.stones[i]] = c.liberties, lost[c.stones[i]] = is_lost;
  }
  for (int point = 0; point < POINTS; point++) {
    int cell = CELL(point);
    uint8_t *plane = planes[point];
    plane[0] = 1, plane[6] = cell == b->ko, plane[17] = r.marks[b->turn][cell] == CATCHES;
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

void teacher_inputs(int count, const Board *boards, const uint8_t (*before)[2][POINTS], uint8_t (*planes)[POINTS][22]) {
  for (int i = 0; i < count; i++) teacher_input(boards + i, before[i], planes[i]);
}
