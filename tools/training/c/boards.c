/* What boards.py calls: each function works on an array of boards. */
#include "features.h"

/* KataGo's spatial inputs, version 7, under territory rules. */
enum { ON_BOARD, MINE, THEIRS, ONE_LIBERTY, BARRED = 6, RECENT = 9, LADDERED = 14, LADDERS = 17, PLANES = 32 };
enum { TEACHER_BUDGET = 5000 };

/* `earlier` is the laddered stones of the two positions before. */
static void teacher_input(const Board *board, const uint8_t earlier[2][POINTS], uint8_t planes[POINTS][PLANES]) {
  uint8_t liberties[CELLS] = {0}, lost[CELLS] = {0};
  Reader reader = {TEACHER_BUDGET};
  Chain chain;
  for (int point = 0; point < POINTS; point++) {
    int cell = CELL(point);
    if (board->cells[cell] == EMPTY || liberties[cell]) continue;
    trace(board, cell, &chain, NO_LIMIT);
    int is_lost = doomed(&reader, board, &chain);
    for (int i = 0; i < chain.size; i++) {
      liberties[chain.stones[i]] = chain.liberty_count;
      lost[chain.stones[i]] = is_lost;
    }
  }
  for (int point = 0; point < POINTS; point++) {
    int cell = CELL(point), colour = board->cells[cell];
    uint8_t *plane = memset(planes[point], 0, PLANES);
    plane[ON_BOARD] = 1;
    if (colour) plane[colour == board->turn ? MINE : THEIRS] = 1;
    if (colour && liberties[cell] <= 3) plane[ONE_LIBERTY - 1 + liberties[cell]] = 1;
    plane[BARRED] = cell == board->ko;
    for (int i = 0; i < 5; i++) plane[RECENT + i] = board->recent[i] == point;
    plane[LADDERED] = lost[cell];
    for (int i = 0; i < 2; i++) plane[LADDERED + 1 + i] = earlier[i][point];
    plane[LADDERS] = reader.marks[board->turn][cell] == CATCHES;
  }
}

void teacher_inputs(int count, const Board *boards, const uint8_t (*earlier)[2][POINTS], uint8_t (*planes)[POINTS][PLANES]) {
  for (int i = 0; i < count; i++) teacher_input(boards + i, earlier[i], planes[i]);
}

void student_inputs(int count, const Board *boards, Point (*points)[POINTS + 1]) {
  for (int i = 0; i < count; i++) describe(boards + i, points[i]);
}

void play_all(int count, Board *boards, const uint8_t *moves) {
  for (int i = 0; i < count; i++) {
    Board *board = boards + i, after;
    if (moves[i] != PASS && try_move(board, &after, CELL(moves[i]), board->turn)) {
      *board = after;
    } else {
      board->ko = 0;
      board->turn = OTHER(board->turn);
    }
    memmove(board->recent + 1, board->recent, sizeof board->recent - 1);
    board->recent[0] = moves[i];
  }
}

void legal_all(int count, const Board *boards, uint8_t (*legal)[POINTS + 1]) {
  Board after;
  for (int i = 0; i < count; i++)
    for (int point = 0; point <= POINTS; point++)
      legal[i][point] = point == PASS || try_move(boards + i, &after, CELL(point), boards[i].turn);
}
