/* One of the teacher's convolutions with the normalisation and ReLU before it, in 8 bits, on boards of LINES lines. */
#include "vectors.h"

enum { POINTS = LINES * LINES, BORDER = 2, SIDE = LINES + 2 * BORDER, MOST_CHANNELS = 128, BOARDS = 4 };
enum { BLOCK = 2, TOP = 127 }; /* vectors of outputs that are summed at a time; the largest input */
typedef uint8_t Picture[SIDE][SIDE][MOST_CHANNELS];

typedef struct { int32_t span, inputs, outputs, adds; } Form; /* `adds`: to what the output holds already */

/* Returns the size of one step of the picture's bytes. */
static float quantise(const Floats *x, const Floats *scale, const Floats *bias, int vectors, Picture picture) {
  Floats most = {0};
  for (int point = 0; point < POINTS; point++)
    for (int v = 0; v < vectors; v++) most = larger_size(most, x[point * vectors + v] * scale[v] + bias[v]);
  float step = largest_of(most) / TOP + 1e-9f;
  for (int point = 0; point < POINTS; point++) {
    Bytes *cell = (Bytes *)picture[BORDER + point / LINES][BORDER + point % LINES];
    for (int v = 0; v < vectors; v++) {
      Floats active = (x[point * vectors + v] * scale[v] + bias[v]) * (1 / step) + 0.5f;
      cell[v] = narrowed(larger(AS(Ints, active), (Ints){0}));
    }
  }
  return step;
}

static void convolve_row(Form form, Picture picture, int row, const Ints *weights, const Floats *steps, float step, float *out) {
  Ints sums[LINES][BLOCK];
  UNROLLED (int column = 0; column < LINES; column++)
    UNROLLED (int v = 0; v < BLOCK; v++) sums[column][v] = (Ints){0};
  int first = BORDER - form.span / 2;
  for (int down = 0; down < form.span; down++)
    for (int across = 0; across < form.span; across++) {
      const uint8_t *seen = picture[first + row + down][first + across];
      for (int input = 0; input < form.inputs; input += 4, weights += BLOCK)
        UNROLLED (int column = 0; column < LINES; column++)
          UNROLLED (int v = 0; v < BLOCK; v++)
            sums[column][v] = dot(sums[column][v], spread(seen + column * MOST_CHANNELS + input), weights[v]);
    }
  UNROLLED (int column = 0; column < LINES; column++)
    UNROLLED (int v = 0; v < BLOCK; v++) {
      Floats *to = (Floats *)(out + column * form.outputs) + v, made = AS(Floats, sums[column][v]) * steps[v] * step;
      if (form.adds) made += *to;
      *to = made;
    }
}

/* `x` and `out` are [board][point][channel], and `weights` [block][place][input / 4][output in the block][input % 4]. */
void convolve(int count, const float *x, const Form *form, const Floats *scale, const Floats *bias, const Ints *weights,
              const Floats *steps, float *out) {
  Picture pictures[BOARDS] = {0};
  float step[BOARDS];
  int block_size = form->span * form->span * form->inputs / 4 * BLOCK;
  for (int first = 0; first < count; first += BOARDS) { /* a few boards share each block of weights while it is in the cache */
    int boards = count - first < BOARDS ? count - first : BOARDS;
    for (int b = 0; b < boards; b++)
      step[b] = quantise((const Floats *)(x + (first + b) * POINTS * form->inputs), scale, bias, form->inputs / WIDTH, pictures[b]);
    for (int block = 0; block < form->outputs / (BLOCK * WIDTH); block++)
      for (int b = 0; b < boards; b++)
        for (int row = 0; row < LINES; row++)
          convolve_row(*form, pictures[b], row, weights + block * block_size, steps + block * BLOCK, step[b],
                       out + ((first + b) * POINTS + row * LINES) * form->outputs + block * BLOCK * WIDTH);
  }
}
