/* The student's forward and backward passes, for 32 positions at a time, one in each lane of a vector.
 *
 * The forward pass is the C64's: ternary sums of small integers, so a zero weight costs nothing here either. That makes
 * it about ten times as fast as torch on one core. Gradients go straight through the roundings, and through the
 * convolutions as 16-bit integers. The net's shape is given when compiling. */
#include <math.h>
#include <stdint.h>
#include <string.h>

#include "input.h"

enum { LANES = 32, POINTS = 81, MOVES = 82, TOP = 10, HEAD_UNIT = 256, GRADIENT_RANGE = 4000 };
enum { PLANE = 113 * LANES, FIRST = 11 * LANES, END = 100 * LANES, FAN_IN = 9 * CHANNELS };
#define AT(point) ((11 + (point) / 9 * 10 + (point) % 9) * LANES)
#define OFFSET(tap) (((tap) / 3 * 10 + (tap) % 3 - 11) * LANES)
#define EACH(i) for (int i = FIRST; i < END; i++)
#define ALIGNED __attribute__((aligned(64)))

typedef int16_t Lanes __attribute__((vector_size(2 * LANES)));
typedef float Channels __attribute__((vector_size(4 * LANES), aligned(64)));
typedef int16_t Planes[CHANNELS][PLANE];
typedef float Floats[CHANNELS][PLANE];

/* The same shape holds the weights and their gradients. */
typedef struct {
  float stem[CODES][CHANNELS], taps[LAYERS][CHANNELS][CHANNELS][9], gain[LAYERS][CHANNELS], shift[LAYERS][CHANNELS];
  float heads[2][CHANNELS], head_bias[2];
} Weights;
typedef struct { float policy[MOVES], regret[MOVES], owner[POINTS]; } Target; /* policy is -1 where illegal */
typedef struct { float regret, owner, lead; } Mix;
typedef struct { int count[2], offsets[2][FAN_IN]; } Terms; /* added, subtracted */
typedef struct { int count, member[POINTS * LANES], leader[POINTS * LANES]; } Pool;

static Planes active[LAYERS + 1] ALIGNED, halves[LAYERS] ALIGNED, stem_sums ALIGNED, small ALIGNED, back ALIGNED;
static Floats stream_gradient ALIGNED, gradient ALIGNED;
static float on_board[PLANE] ALIGNED, dither[2 * PLANE] ALIGNED, outputs[2][PLANE] ALIGNED;
static float mean[LAYERS][CHANNELS], spread[LAYERS][CHANNELS], slope[LAYERS][CHANNELS], base[LAYERS][CHANNELS];
static Terms forward_terms[LAYERS][CHANNELS], backward_terms[LAYERS][CHANNELS];
static Pool pools[2];
static int16_t winner[LAYERS][POOLED][PLANE];

static float clamp(float x, float low, float high) { return fminf(fmaxf(x, low), high); }

static void add_term(Terms *terms, float weight, int offset) {
  if (weight) terms->offsets[weight < 0][terms->count[weight < 0]++] = offset;
}

static void prepare(const Weights *w) {
  if (!on_board[FIRST]) {
    for (int i = 0; i < POINTS * LANES; i++) on_board[AT(i / LANES) + i % LANES] = 1;
    for (uint32_t i = 0, r = 1; i < 2 * PLANE; i++) dither[i] = ((r = r * 1664525 + 1013904223) >> 8) / 16777216.f;
  }
  memset(forward_terms, 0, sizeof forward_terms), memset(backward_terms, 0, sizeof backward_terms);
  for (int l = 0; l < LAYERS; l++)
    for (int out = 0; out < CHANNELS; out++)
      for (int in = 0; in < CHANNELS; in++)
        for (int tap = 0; tap < 9; tap++) {
          add_term(&forward_terms[l][out], w->taps[l][out][in][tap], in * PLANE + OFFSET(tap));
          add_term(&backward_terms[l][in], w->taps[l][out][in][tap], out * PLANE - OFFSET(tap));
        }
}

static void convolve(const Terms *terms, const Planes from, Planes to) {
  for (int row = FIRST; row < END; row += 10 * LANES)
    for (int c = 0; c < CHANNELS; c++) {
      Lanes sum[9] = {0};
      for (int t = 0; t < terms[c].count[0]; t++)
        for (int i = 0; i < 9; i++) sum[i] += ((const Lanes *)(*from + row + terms[c].offsets[0][t]))[i];
      for (int t = 0; t < terms[c].count[1]; t++)
        for (int i = 0; i < 9; i++) sum[i] -= ((const Lanes *)(*from + row + terms[c].offsets[1][t]))[i];
      for (int i = 0; i < 9; i++) ((Lanes *)(to[c] + row))[i] = sum[i];
    }
}

static void stem_forward(const Weights *w, const Input *inputs, const uint8_t *view) {
  Lanes numbers[CODES] = {0}, sums[LANES]; /* these two have a channel in each lane */
  int firsts[2][LANES][POINTS] = {0};
  for (int code = 0; code < CODES; code++)
    for (int c = 0; c < CHANNELS; c++) numbers[code][c] = w->stem[code][c];
  pools[CHAINS].count = pools[ZONES].count = 0;
  for (int point = 0; point < POINTS; point++) {
    for (int lane = 0; lane < LANES; lane++) {
      Lanes sum = {0};
      for (int g = 0; g < USED_GROUPS; g++) sum += numbers[inputs[lane].codes[view[point]][g]];
      sums[lane] = sum;
      for (int kind = 0; kind < 2; kind++) {
        int at = AT(point) + lane, *first = &firsts[kind][lane][inputs[lane].pools[kind][view[point]]];
        Pool *p = pools + kind;
        p->member[p->count] = at, p->leader[p->count] = *first, p->count += *first > 0, *first = *first ? *first : at;
      }
    }
    for (int c = 0; c < CHANNELS; c++)
      for (int lane = 0; lane < LANES; lane++) stem_sums[c][AT(point) + lane] = sums[lane][c];
  }
  for (int c = 0; c < CHANNELS; c++) EACH(i) active[0][c][i] = clamp(stem_sums[c][i], 0, TOP);
}

static void pool_forward(const Pool *pool, const int16_t *half, int16_t *out, int16_t *best) {
  const int members = pool->count, *member = pool->member, *leader = pool->leader;
  for (int m = 0; m < members; m++) best[leader[m]] = leader[m];
  for (int m = 0; m < members; m++) best[leader[m]] = half[member[m]] > half[best[leader[m]]] ? member[m] : best[leader[m]];
  for (int m = 0; m < members; m++) out[member[m]] = out[leader[m]] = out[best[leader[m]]];
}

static void pool_backward(const Pool *pool, float *g, const int16_t *best) {
  const int members = pool->count, *member = pool->member, *leader = pool->leader;
  for (int m = 0; m < members; m++) g[leader[m]] += g[member[m]], g[member[m]] = 0;
  for (int m = 0; m < members; m++) {
    float moved = g[leader[m]];
    g[leader[m]] = 0, g[best[leader[m]]] += moved;
  }
}

/* `ramps`, if given, fixes each channel's slope and base; otherwise they come from the batch's statistics. */
static void layer_forward(const Weights *w, int l, const float (*ramps)[LAYERS][CHANNELS]) {
  convolve(forward_terms[l], active[l], halves[l]);
  for (int c = 0; c < CHANNELS; c++) {
    int16_t *restrict half = halves[l][c], *restrict out = active[l + 1][c];
    float sum = 0, squares = 0;
    EACH(i) {
      float h = on_board[i] * (half[i] = (int16_t)(half[i] - 1) >> 1);
      sum += h, squares += h * h;
    }
    float m = mean[l][c] = sum / (POINTS * LANES);
    spread[l][c] = sqrtf(squares / (POINTS * LANES) - m * m + 0.05f);
    float a = slope[l][c] = ramps ? ramps[0][l][c] : w->gain[l][c] / spread[l][c];
    float b = base[l][c] = ramps ? ramps[1][l][c] : w->shift[l][c] + 0.5f - m * a;
    if (l % 2) EACH(i) out[i] = on_board[i] * clamp(active[l - 1][c][i] + half[i] * a + b, 0, TOP);
    else EACH(i) out[i] = on_board[i] * clamp(half[i] * a + b, 0, TOP);
    if (l % 2 == 0 && c < POOLED) pool_forward(&pools[c < ZONED ? ZONES : CHAINS], half, out, winner[l][c]);
  }
}

static void forward(const Weights *w, const float (*ramps)[LAYERS][CHANNELS], const Input *inputs, const uint8_t *view) {
  stem_forward(w, inputs, view);
  for (int l = 0; l < LAYERS; l++) layer_forward(w, l, ramps);
  for (int h = 0; h < 2; h++) {
    EACH(i) outputs[h][i] = w->head_bias[h] / HEAD_UNIT;
    for (int c = 0; c < CHANNELS; c++) EACH(i) outputs[h][i] += w->heads[h][c] / HEAD_UNIT * active[LAYERS][c][i];
  }
}

/* Turns a lane's outputs into their gradients, and adds up KL, agreement, the chosen move's regret and two errors. */
static void loss(int lane, const Target *t, const uint8_t *view, const Mix *mix, float *report) {
  float p[MOVES], logit[MOVES], wanted[MOVES], regret[MOVES], owner[POINTS], truth[POINTS];
  float total = 0, expected = 0, lead = 0, kl = 0, error = 0;
  int best = POINTS, teachers = POINTS;
  for (int m = MOVES; m--;) {
    wanted[m] = t->policy[view[m]], regret[m] = t->regret[view[m]];
    logit[m] = m == POINTS ? 0 : wanted[m] < 0 ? -60 : outputs[0][AT(m) + lane];
    best = logit[m] > logit[best] ? m : best, teachers = wanted[m] > wanted[teachers] ? m : teachers;
    if (m < POINTS) owner[m] = outputs[1][AT(m) + lane], truth[m] = t->owner[view[m]];
  }
  for (int m = 0; m < MOVES; m++) total += p[m] = expf(fmaxf(logit[m] - logit[best], -40));
  for (int m = 0; m < MOVES; m++) {
    p[m] /= total, wanted[m] = fmaxf(wanted[m], 1e-12f), expected += p[m] * regret[m];
    kl += wanted[m] * logf(wanted[m] / p[m]);
  }
  for (int m = 0; m < POINTS; m++) {
    owner[m] = 1 - 2 / (1 + expf(2 * clamp(owner[m], -9, 9)));
    lead += owner[m] - truth[m], error += (owner[m] - truth[m]) * (owner[m] - truth[m]);
  }
  for (int m = 0; m < POINTS; m++) {
    outputs[0][AT(m) + lane] = p[m] - wanted[m] + mix->regret * p[m] * (regret[m] - expected);
    outputs[1][AT(m) + lane] = mix->owner * (owner[m] - truth[m]) + mix->lead * clamp(lead, -5, 5) * (1 - owner[m] * owner[m]);
  }
  report[0] += kl, report[1] += best == teachers, report[2] += regret[best], report[3] += error / POINTS;
  report[4] += fabsf(lead);
}

static void tap_gradients(const Planes in, float scale, float (*taps)[CHANNELS][9]) {
  for (int out = 0; out < CHANNELS; out += 2)
    for (int c = 0; c < CHANNELS; c++) {
      int32_t first[9] = {0}, second[9] = {0};
      EACH(i) {
#pragma GCC unroll 9
        for (int tap = 0; tap < 9; tap++) {
          first[tap] += small[out][i] * in[c][i + OFFSET(tap)];
          second[tap] += small[out + 1][i] * in[c][i + OFFSET(tap)];
        }
      }
      for (int tap = 0; tap < 9; tap++) taps[out][c][tap] += first[tap] * scale, taps[out + 1][c][tap] += second[tap] * scale;
    }
}

/* An odd layer takes its gradient from the stream and leaves one in `gradient`; an even layer does the reverse. */
static void layer_backward(int l, Weights *grad) {
  float (*from)[PLANE] = l % 2 ? stream_gradient : gradient, sums[CHANNELS], products[CHANNELS], largest = 1e-9f;
  for (int c = 0; c < CHANNELS; c++) {
    float *restrict g = from[c], a = slope[l][c], b = base[l][c] - 0.5f, m = mean[l][c], sum = 0, product = 0, top = 0;
    const int16_t *half = halves[l][c], *below = active[l - l % 2][c];
    float skip = l % 2;
    if (l % 2 == 0 && c < POOLED) pool_backward(&pools[c < ZONED ? ZONES : CHAINS], g, winner[l][c]);
    EACH(i) {
      float value = half[i] * a + b + skip * below[i], passed = g[i] * (fabsf(value - TOP / 2.f) < TOP / 2.f + 0.25f);
      g[i] = passed, sum += passed, product += passed * (half[i] - m), top = fmaxf(top, fabsf(passed));
    }
    grad->shift[l][c] += sums[c] = sum, grad->gain[l][c] += products[c] = product / spread[l][c];
    largest = fmaxf(largest, top * a);
  }
  float scale = largest / GRADIENT_RANGE;
  for (int c = 0; c < CHANNELS; c++) {
    float a = slope[l][c] / scale, m = mean[l][c], level = sums[c] / (POINTS * LANES);
    float tilt = products[c] / (POINTS * LANES) / spread[l][c];
    const float *noise = dither + c * 7 % 100 * LANES;
    EACH(i) small[c][i] = on_board[i] * floorf(a * (from[c][i] - level - tilt * (halves[l][c][i] - m)) + noise[i]);
  }
  scale /= 2; /* the sum was halved */
  tap_gradients(active[l], scale, grad->taps[l]);
  convolve(backward_terms[l], small, back);
  for (int c = 0; c < CHANNELS; c++)
    if (l % 2) EACH(i) gradient[c][i] = back[c][i] * scale;
    else EACH(i) stream_gradient[c][i] += back[c][i] * scale;
}

static void stem_backward(const Input *inputs, const uint8_t *view, Weights *grad) {
  static Channels sums[CODES], g[LANES];
  memset(sums, 0, sizeof sums);
  for (int c = 0; c < CHANNELS; c++) EACH(i) stream_gradient[c][i] *= (uint16_t)stem_sums[c][i] <= TOP;
  for (int point = 0; point < POINTS; point++) {
    for (int c = 0; c < CHANNELS; c++)
      for (int lane = 0; lane < LANES; lane++) g[lane][c] = stream_gradient[c][AT(point) + lane];
    for (int lane = 0; lane < LANES; lane++)
      for (int k = 0; k < USED_GROUPS; k++) sums[inputs[lane].codes[view[point]][k]] += g[lane];
  }
  for (int code = 0; code < CODES; code++)
    for (int c = 0; c < CHANNELS; c++) grad->stem[code][c] += sums[code][c];
}

static void backward(const Weights *w, const Input *inputs, const uint8_t *view, Weights *grad) {
  for (int h = 0; h < 2; h++) EACH(i) grad->head_bias[h] += (outputs[h][i] *= on_board[i] / HEAD_UNIT);
  for (int c = 0; c < CHANNELS; c++) {
    float move = 0, owner = 0;
    EACH(i) {
      stream_gradient[c][i] = outputs[0][i] * w->heads[0][c] + outputs[1][i] * w->heads[1][c];
      move += outputs[0][i] * active[LAYERS][c][i], owner += outputs[1][i] * active[LAYERS][c][i];
    }
    grad->heads[0][c] += move, grad->heads[1][c] += owner;
  }
  for (int l = LAYERS; l--;) layer_backward(l, grad);
  stem_backward(inputs, view, grad);
}

/* The entry points. `count` is a multiple of LANES, and each 32 positions are seen in the next of the eight views. */

void predict(int count, const Input *inputs, const Weights *w, const float (*ramps)[LAYERS][CHANNELS], const uint8_t *view,
             float (*out)[2][POINTS]) {
  prepare(w);
  for (int at = 0; at < count; at += LANES) {
    forward(w, ramps, inputs + at, view);
    for (int i = 0; i < 2 * POINTS * LANES; i++)
      out[at + i % LANES][i / LANES / POINTS][view[i / LANES % POINTS]] = outputs[i / LANES / POINTS][AT(i / LANES % POINTS) + i % LANES];
  }
}

void learn(int count, const Input *inputs, const Weights *w, const float (*ramps)[LAYERS][CHANNELS], const uint8_t (*views)[MOVES],
           const Target *targets, const Mix *mix, Weights *grad, float (*statistics)[LAYERS][CHANNELS], float *report) {
  prepare(w);
  for (int at = 0; at < count; at += LANES) {
    const uint8_t *view = views[at / LANES % 8];
    forward(w, ramps, inputs + at, view);
    for (int lane = 0; lane < LANES; lane++) loss(lane, targets + at + lane, view, mix, report);
    backward(w, inputs + at, view, grad);
    for (int l = 0; l < LAYERS; l++)
      for (int c = 0; c < CHANNELS; c++) statistics[0][l][c] += mean[l][c], statistics[1][l][c] += spread[l][c];
  }
}
