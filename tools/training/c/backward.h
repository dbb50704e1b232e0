/* The student's backward pass. Gradients go straight through the roundings, and through the taps as bytes: each
 * expert's are scaled to fill a byte, and rounded up or down by chance so that their mean is right. */
#pragma once
#include "student.h"

typedef struct {
  Floats taps[LAYERS][EXPERTS][FAN][VECTORS];
  Floats inputs[LAYERS][EXPERTS][9][VECTORS]; /* the sum of what each expert saw, at a sample of its points */
  Numbers numbers;
  float sampled[LAYERS][EXPERTS];
} Gradients;

enum { RAISED = 128, SAMPLE_EVERY = 8, CELL_WORDS = LANES / 4 };
typedef uint32_t Words __attribute__((vector_size(4 * WIDTH)));
typedef uint32_t Cell __attribute__((vector_size(LANES), aligned(1), may_alias));

static inline Ints is_open(Shorts sums) { return AS(Ints, sums) != CLIPPED; }

/* From 0 to 1 in each lane. */
static inline Floats chance(Words *dice) {
  *dice = *dice * 1664525 + 1013904223;
  return AS(Floats, (Ints)(*dice >> 8)) * (1.f / (1 << 24));
}

static void heads_backward(Work *work, const Numbers *numbers, Numbers *to) {
  for (int p = 0; p < work->count; p++) {
    int cell = work->spots[p].cell, expert = work->spots[p].experts[0];
    const float *above = work->logits[p];
    for (int v = 0; v < VECTORS; v++) {
      work->to_stream[cell][v] = above[0] * numbers->heads[expert][0][v] + above[1] * numbers->heads[expert][1][v];
      for (int head = 0; head < 2; head++) to->heads[expert][head][v] += above[head] * AS(Floats, widened(work->active[LAYERS][cell][v]));
    }
    for (int head = 0; head < 2; head++) to->head_bias[expert][head] += above[head];
  }
}

/* Each point of a pool gets the gradient of them all. It passes only where the sum was kept. */
static void pool_backward(Work *work) {
  Floats *zones = (Floats *)work->pools[0], *chains = (Floats *)work->pools[1];
  for (int kind = 0; kind < 2; kind++) memset(work->pools[kind], 0, work->count * sizeof(Floats));
  for (const Spot *spot = work->spots; spot < work->spots + work->count; spot++) {
    zones[spot->zone] += work->to_hidden[spot->cell][0];
    chains[spot->chain] += work->to_hidden[spot->cell][0];
  }
  for (const Spot *spot = work->spots; spot < work->spots + work->count; spot++) {
    Ints *own = (Ints *)work->to_hidden[spot->cell];
    *own = either(LANE < ZONED, (Ints)zones[spot->zone], either(LANE < POOLED, (Ints)chains[spot->chain], *own));
  }
}

/* Leaves the gradients of one expert's sums in `scaled`, and returns the size of the largest. */
static float ramps_backward(Work *work, int layer, const int *cells, int count, const Floats *slopes, Floats *to_slopes) {
  Floats most = {0}, (*above)[VECTORS] = layer % 2 ? work->to_stream : work->to_hidden;
  for (int v = 0; v < VECTORS; v++) {
    Floats products = {0}, slope = slopes[v] * (1.f / (SLOPE_UNIT << HALVED));
    for (int i = 0; i < count; i++) {
      Shorts sums = work->sums[layer + 1][cells[i]][v];
      Floats open = only(is_open(sums), above[cells[i]][v]);
      above[cells[i]][v] = layer % 2 ? open : (Floats){0}; /* the stream's goes on down; the hidden one starts afresh */
      products += open * AS(Floats, AS(Ints, sums));
      work->scaled[i][v] = open * slope;
      most = larger_size(most, (Floats)((Ints)work->scaled[i][v] & INT32_MAX));
    }
    to_slopes[v] += products * (1.f / SLOPE_UNIT);
  }
  return largest_of(most);
}

/* From `scaled` to `rounded`, raised, and to `rounded_fours`, where each lane holds four points. */
static void round_gradients(Work *work, int count, float step, Words *dice, Floats *to_offsets) {
  memset(work->scaled + count, 0, 3 * sizeof *work->scaled);
  for (int v = 0; v < VECTORS; v++) {
    Ints total = {0};
    for (int first = 0; first < count; first += 4) {
      Words four = {0};
      Floats noise = chance(dice) * 0.9999f + (float)RAISED;
      UNROLLED (int i = 0; i < 4; i++) {
        Ints raised = AS(Ints, work->scaled[first + i][v] * (1 / step) + noise);
        work->rounded[first + i][v] = narrowed(raised);
        four |= (Words)raised << 8 * i;
        total += raised - RAISED;
      }
      work->rounded_fours[first / 4][v] = (Ints)(four ^ 0x80808080);
    }
    to_offsets[v] += AS(Floats, total) * (step * (1 << HALVED));
  }
}

static void inputs_backward(Work *work, int layer, const Taps *taps, const int *cells, int count, float step) {
  enum { BLOCK = 4, SPAN = ROW / WIDTH };
  Floats(*below)[VECTORS] = layer % 2 ? work->to_hidden : work->to_stream;
  for (int first = 0; first < count; first += BLOCK)
    for (int row = 0; row < 3; row++) {
      Ints sums[BLOCK][SPAN];
      UNROLLED (int i = 0; i < BLOCK; i++)
        UNROLLED (int v = 0; v < SPAN; v++) sums[i][v] = taps->backward_start[row * SPAN + v];
      UNROLLED (int output = 0; output < LANES; output += 4)
        UNROLLED (int v = 0; v < SPAN; v++)
          UNROLLED (int i = 0; i < BLOCK; i++)
            sums[i][v] = dot(sums[i][v], spread((uint8_t *)work->rounded[first + i] + output), taps->backward[output / 4][row * SPAN + v]);
      UNROLLED (int i = 0; i < BLOCK; i++) { /* past `count` the gradients are 0 */
        Floats *to = below[row_of(work, cells[first + i], row)];
        UNROLLED (int v = 0; v < SPAN; v++) to[v] += AS(Floats, sums[i][v]) * step;
      }
    }
}

/* From four cells to words that hold one channel of all four: channel 4 * i + j is lane i of `out[j]`. */
static inline void interleave(const Cell *in[4], int place, Cell out[4]) {
  Cell evens[2], odds[2];
  for (int pair = 0; pair < 2; pair++) {
    Cell a = in[2 * pair][place], b = in[2 * pair + 1][place];
    evens[pair] = (a & 0x00FF00FF) | (b << 8 & 0xFF00FF00);
    odds[pair] = (a >> 8 & 0x00FF00FF) | (b & 0xFF00FF00);
  }
  out[0] = (evens[0] & 0xFFFF) | evens[1] << 16;
  out[1] = (odds[0] & 0xFFFF) | odds[1] << 16;
  out[2] = evens[0] >> 16 | (evens[1] & 0xFFFF0000);
  out[3] = odds[0] >> 16 | (odds[1] & 0xFFFF0000);
}

static void taps_backward(Work *work, int layer, const int *cells, int count, float step, Floats (*to)[VECTORS]) {
  enum { FOURS = 48 }; /* of points at a time, whose inputs fit the cache */
  for (int start = 0; start < count; start += 4 * FOURS)
    for (int row = 0, fours = least(FOURS, (count - start + 3) / 4); row < 3; row++) {
      Cell seen[FOURS][3][4];
      for (int four = 0; four < fours; four++) {
        const Cell *in[4];
        for (int i = 0; i < 4; i++) in[i] = (const Cell *)work->active[layer][row_of(work, cells[start + 4 * four + i], row)];
        for (int place = 0; place < 3; place++) interleave(in, place, seen[four][place]);
      }
      for (int word = 0; word < CELL_WORDS; word++) {
        Ints sums[12][VECTORS];
        UNROLLED (int k = 0; k < 12; k++)
          UNROLLED (int v = 0; v < VECTORS; v++) sums[k][v] = (Ints){0};
        for (int four = 0; four < fours; four++)
          UNROLLED (int k = 0; k < 12; k++)
            UNROLLED (int v = 0; v < VECTORS; v++)
              sums[k][v] = dot(sums[k][v], spread((uint32_t *)&seen[four][k / 4][k % 4] + word), work->rounded_fours[start / 4 + four][v]);
        UNROLLED (int k = 0; k < 12; k++)
          UNROLLED (int v = 0; v < VECTORS; v++) to[row * ROW + k / 4 * LANES + 4 * word + k % 4][v] += AS(Floats, sums[k][v]) * step;
      }
    }
}

static void sample_inputs(const Work *work, int layer, const int *cells, int count, Floats (*inputs)[VECTORS], float *sampled) {
  for (int i = 0; i < count; i += SAMPLE_EVERY, ++*sampled)
    for (int place = 0; place < 9; place++)
      for (int v = 0; v < VECTORS; v++)
        inputs[place][v] += AS(Floats, widened(work->active[layer][row_of(work, cells[i], place / 3) + place % 3][v]));
}

static void layer_backward(Work *work, const Numbers *numbers, const Routing *routing, int layer, Words *dice, Gradients *to) {
  if (layer % 2 == 0) pool_backward(work);
  for (int expert = 0; expert < EXPERTS; expert++) {
    const int *cells = routing->cells + routing->first[expert];
    int count = routing->first[expert + 1] - routing->first[expert];
    sample_inputs(work, layer, cells, count, to->inputs[layer][expert], &to->sampled[layer][expert]);
    float most = ramps_backward(work, layer, cells, count, numbers->slopes[layer][expert], to->numbers.slopes[layer][expert]);
    if (most < 1e-20f) continue;
    float step = most / (RAISED - 1.5f);
    round_gradients(work, count, step, dice, to->numbers.offsets[layer][expert]);
    inputs_backward(work, layer, &work->taps[layer][expert], cells, count, step);
    taps_backward(work, layer, cells, count, step, to->taps[layer][expert]);
  }
}

static void stem_backward(const Work *work, Numbers *to) {
  for (const Spot *spot = work->spots; spot < work->spots + work->count; spot++)
    for (int v = 0; v < VECTORS; v++) {
      Floats open = only(is_open(work->sums[0][spot->cell][v]), work->to_stream[spot->cell][v]);
      for (int term = 0; term < STEM_TERMS; term++) to->stem[spot->stem_rows[term]][v] += open;
    }
}

/* `logits` holds their gradients. */
static void backward(Work *work, const Numbers *numbers, const Routes *routes, Words *dice, Gradients *to) {
  memset(work->to_hidden, 0, (work->spots[work->count - 1].cell + 1) * sizeof *work->to_hidden);
  heads_backward(work, numbers, &to->numbers);
  for (int layer = LAYERS; layer--;) layer_backward(work, numbers, work->routings + routes->of_layer[layer], layer, dice, to);
  stem_backward(work, &to->numbers);
}
