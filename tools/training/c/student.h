/* A student's weights, and the memory in which it works on a few boards at a time. Its shape is given when compiling.
 *
 * Channels lie in the lanes of vectors. Each board has a border of zeros, so the three neighbours in a row of a point's
 * neighbourhood are one stretch of memory. Points are listed by expert, so that an expert's weights stay in the cache. */
#pragma once
#include "point.h"
#include "vectors.h"

enum { VECTORS = LANES / WIDTH, FAN = 9 * LANES, ROW = 3 * LANES, ROUTES = 4 };
enum { MOST_POINTS = 2800, MOST_CELLS = MOST_POINTS * 3 / 2, MOST_MOVES = 13 * 13 + 1 };
enum { SPARE = 16 };     /* a list of points is worked in blocks, and may be read this far past its end */
enum { CLIPPED = 4096 }; /* in place of a sum through which no gradient passes */
enum { STEM_TERMS = USED_GROUPS + 8 * (EXPERTS > 1) };

/* All but the taps. The same form holds their gradients. */
typedef struct {
  Floats stem[STEM_ROWS][VECTORS], slopes[LAYERS][EXPERTS][VECTORS], offsets[LAYERS][EXPERTS][VECTORS];
  Floats heads[EXPERTS][2][VECTORS];
  float head_bias[EXPERTS][2];
} Numbers;

/* One expert's taps, in fours as `dot` wants them. */
typedef struct {
  Ints forward[FAN / 4][VECTORS];        /* [input / 4][output][input % 4] */
  Ints backward[LANES / 4][FAN / WIDTH]; /* [output / 4][input][output % 4] */
  Ints backward_start[FAN / WIDTH];      /* makes up for gradients being raised by 128 */
} Taps;

/* The tables of the reference's routes.py. */
typedef struct {
  uint8_t tactics[OFF_BOARD][THEIR_MOVE + 7], neighbours[3][5][5][2], zone[3][THOROUGH_CODES][2], geometry[3][3][4];
  uint8_t what[OFF_BOARD + 1], light[THOROUGH_CODES];
  uint8_t of_layer[LAYERS]; /* which of the first four each layer goes by */
} Routes;

/* How the boards are seen: point p of the view is `seen[p]` of the stored position. */
typedef struct { uint8_t size, seen[MOST_MOVES], line[MOST_MOVES], side[MOST_MOVES]; } View;

typedef struct {
  int cell, chain, zone;
  uint16_t stem_rows[STEM_TERMS];
  uint8_t experts[ROUTES];
} Spot;

typedef struct { int first[EXPERTS + 1], cells[MOST_POINTS + SPARE]; } Routing;

typedef struct {
  Taps taps[LAYERS][EXPERTS];
  Bytes active[LAYERS + 1][MOST_CELLS][VECTORS]; /* the stem's result, then each layer's */
  Shorts sums[LAYERS + 1][MOST_CELLS][VECTORS];  /* likewise, before the ramp */
  Floats to_stream[MOST_CELLS][VECTORS], to_hidden[MOST_CELLS][VECTORS];
  Ints keys[MOST_CELLS], pools[2][MOST_POINTS];
  Floats scaled[MOST_POINTS + SPARE][VECTORS];
  Bytes rounded[MOST_POINTS + SPARE][VECTORS];
  Ints rounded_fours[MOST_POINTS / 4 + SPARE][VECTORS];
  float logits[MOST_POINTS][2];
  Spot spots[MOST_POINTS];
  Routing routings[ROUTES];
  int count, stride, size;
} Work;

static const Ints LANE = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

static inline int least(int a, int b) { return a < b ? a : b; }

/* The first cell of row 0, 1 or 2 of a cell's neighbourhood. */
static inline int row_of(const Work *work, int cell, int row) { return cell + (row - 1) * work->stride - 1; }
