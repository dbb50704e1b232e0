/* The student's forward pass: the C64's arithmetic exactly, once the slopes are whole numbers. */
#pragma once
#include "student.h"

static void choose_experts(const Routes *routes, const uint8_t *codes, const uint8_t *near, int line, int side, uint8_t *experts) {
  int what = routes->what[near[4]], beside[3] = {0}, diagonal = 0;
  for (int place = 1; place < 9; place += 2) beside[routes->what[near[place]]]++;
  for (int place = 0; place < 9; place += 2) diagonal |= place != 4 && routes->what[near[place]];
  experts[0] = routes->tactics[near[4]][THOROUGH ? codes[1] : routes->light[codes[1]]];
  experts[1] = routes->neighbours[what][beside[1]][beside[2]][diagonal];
  experts[2] = routes->zone[what][codes[8]][codes[6] == MY_LOST || codes[6] == THEIR_LOST];
  experts[3] = routes->geometry[what][line][side];
}

static void place_board(Work *work, const Routes *routes, const View *view, const Point *points, int board) {
  int size = view->size, stride = size + 1;
  uint8_t firsts[16 * 16];
  memset(firsts, OFF_BOARD, sizeof firsts);
  for (int row = 0, p = 0; row < size; row++)
    for (int column = 0; column < size; column++, p++) {
      int first = points[view->seen[p]].codes[0];
      firsts[16 * (row + 1) + column + 1] = THOROUGH ? first : routes->light[first];
    }
  for (int row = 0, p = 0; row < size; row++)
    for (int column = 0; column < size; column++, p++) {
      const Point *point = points + view->seen[p];
      Spot *spot = work->spots + board * size * size + p;
      uint8_t near[9];
      spot->cell = (board * stride + row + 1) * stride + column + 1;
      spot->chain = board * size * size + point->chain;
      spot->zone = board * size * size + point->zone;
      for (int g = 0; g < USED_GROUPS; g++) spot->stem_rows[g] = THOROUGH ? point->codes[g] : routes->light[point->codes[g]];
      if (EXPERTS == 1) continue;
      for (int place = 0; place < 9; place++) near[place] = firsts[16 * (row + place / 3) + column + place % 3];
      for (int k = 0; k < STEM_TERMS - USED_GROUPS; k++)
        spot->stem_rows[USED_GROUPS + k] = THOROUGH_CODES + k * (OFF_BOARD + 1) + near[k + (k >= 4)];
      choose_experts(routes, point->codes, near, view->line[p], view->side[p], spot->experts);
    }
}

static void sort_by_expert(Work *work, int route) {
  Routing *routing = work->routings + route;
  int next[EXPERTS] = {0};
  for (int p = 0; p < work->count; p++) next[work->spots[p].experts[route]]++;
  for (int expert = 0; expert < EXPERTS; expert++) {
    routing->first[expert + 1] = routing->first[expert] + next[expert];
    next[expert] = routing->first[expert];
  }
  for (int p = 0; p < work->count; p++) routing->cells[next[work->spots[p].experts[route]]++] = work->spots[p].cell;
  for (int i = 0; i < SPARE; i++) routing->cells[work->count + i] = work->spots[0].cell;
}

static void place_boards(Work *work, const Routes *routes, const View *view, const Point *positions, int boards) {
  int points = view->size * view->size;
  if (work->size != view->size) memset(work->active, 0, sizeof work->active); /* the borders have moved */
  work->size = view->size;
  work->stride = view->size + 1;
  work->count = boards * points;
  for (int board = 0; board < boards; board++) place_board(work, routes, view, positions + board * (points + 1), board);
  for (int route = 0; route < (EXPERTS > 1 ? ROUTES : 1); route++) sort_by_expert(work, route);
}

static void stem_forward(Work *work, const Numbers *numbers) {
  for (const Spot *spot = work->spots; spot < work->spots + work->count; spot++)
    for (int v = 0; v < VECTORS; v++) {
      Floats total = {0};
      for (int term = 0; term < STEM_TERMS; term++) total += numbers->stem[spot->stem_rows[term]][v];
      Ints sum = AS(Ints, total), kept = clipped(sum, TOP);
      work->active[0][spot->cell][v] = narrowed(kept);
      work->sums[0][spot->cell][v] = AS(Shorts, either(sum == kept, sum, (Ints){0} + CLIPPED));
    }
}

enum { FORWARD_BLOCK = 8 };

static inline void add_up(const Work *work, int layer, const Taps *taps, const int *cells, Ints out[FORWARD_BLOCK][VECTORS]) {
  Ints sums[FORWARD_BLOCK][VECTORS];
  UNROLLED (int i = 0; i < FORWARD_BLOCK; i++)
    UNROLLED (int v = 0; v < VECTORS; v++) sums[i][v] = (Ints){0};
  for (int row = 0; row < 3; row++) {
    const uint8_t *first = (const uint8_t *)work->active[layer] + row_of(work, 0, row) * LANES;
    for (int input = 0; input < ROW; input += 4)
      UNROLLED (int i = 0; i < FORWARD_BLOCK; i++)
        UNROLLED (int v = 0; v < VECTORS; v++)
          sums[i][v] = dot(sums[i][v], spread(first + input + (long)cells[i] * LANES), taps->forward[(row * ROW + input) / 4][v]);
  }
  UNROLLED (int i = 0; i < FORWARD_BLOCK; i++)
    UNROLLED (int v = 0; v < VECTORS; v++) out[i][v] = sums[i][v];
}

/* A key orders a pooled channel's points by their ramps, in 64ths, and then by their cells. */
enum { KEY_CELL_BITS = 16, KEY_FRACTION_BITS = 6 };

static inline void ramp(Work *work, int layer, int cell, const Ints *sums, const Floats *slopes, const Floats *offsets) {
  for (int v = 0; v < VECTORS; v++) {
    Floats total = AS(Floats, (sums[v] - HALVED) >> HALVED) + offsets[v], height = total * slopes[v] * (1.f / SLOPE_UNIT);
    if (layer % 2) height += AS(Floats, widened(work->active[layer - 1][cell][v]));
    Ints fine = clipped(AS(Ints, height * (1 << KEY_FRACTION_BITS)), ((TOP + 1) << KEY_FRACTION_BITS) - 1);
    Ints open = (height > 0.25f) & (height < TOP + 0.75f);
    work->active[layer + 1][cell][v] = narrowed(fine >> KEY_FRACTION_BITS);
    work->sums[layer + 1][cell][v] = AS(Shorts, either(open, AS(Ints, total), (Ints){0} + CLIPPED));
    if (v == 0 && layer % 2 == 0) work->keys[cell] = fine << KEY_CELL_BITS | cell;
  }
}

/* The pooled channels take their maximum over each zone or chain. Only the point that gave it keeps its sum. */
static void pool_forward(Work *work, int layer) {
  Ints *zones = work->pools[0], *chains = work->pools[1];
  for (int kind = 0; kind < 2; kind++) memset(work->pools[kind], 0, work->count * sizeof(Ints));
  for (const Spot *spot = work->spots; spot < work->spots + work->count; spot++) {
    zones[spot->zone] = larger(zones[spot->zone], work->keys[spot->cell]);
    chains[spot->chain] = larger(chains[spot->chain], work->keys[spot->cell]);
  }
  for (const Spot *spot = work->spots; spot < work->spots + work->count; spot++) {
    Ints own = work->keys[spot->cell], best = either(LANE < ZONED, zones[spot->zone], either(LANE < POOLED, chains[spot->chain], own));
    Shorts *sums = work->sums[layer + 1][spot->cell], wins = AS(Shorts, best == own);
    work->active[layer + 1][spot->cell][0] = narrowed(best >> (KEY_CELL_BITS + KEY_FRACTION_BITS));
    *sums = (wins & *sums) | (~wins & CLIPPED);
  }
}

static void layer_forward(Work *work, const Numbers *numbers, const Routing *routing, int layer) {
  for (int expert = 0; expert < EXPERTS; expert++)
    for (int at = routing->first[expert], end = routing->first[expert + 1]; at < end; at += FORWARD_BLOCK) {
      Ints sums[FORWARD_BLOCK][VECTORS];
      add_up(work, layer, &work->taps[layer][expert], routing->cells + at, sums);
      for (int i = 0; i < least(FORWARD_BLOCK, end - at); i++)
        ramp(work, layer, routing->cells[at + i], sums[i], numbers->slopes[layer][expert], numbers->offsets[layer][expert]);
    }
  if (layer % 2 == 0) pool_forward(work, layer);
}

static void heads_forward(Work *work, const Numbers *numbers) {
  for (int p = 0; p < work->count; p++)
    for (int head = 0, expert = work->spots[p].experts[0]; head < 2; head++) {
      Floats products = {0};
      for (int v = 0; v < VECTORS; v++)
        products += numbers->heads[expert][head][v] * AS(Floats, widened(work->active[LAYERS][work->spots[p].cell][v]));
      work->logits[p][head] = total_of(products) + numbers->head_bias[expert][head];
    }
}

static void forward(Work *work, const Numbers *numbers, const Routes *routes) {
  stem_forward(work, numbers);
  for (int layer = 0; layer < LAYERS; layer++) layer_forward(work, numbers, work->routings + routes->of_layer[layer], layer);
  heads_forward(work, numbers);
}
