/* What native_student.py calls, and the loss. torch_student.py states the same in plain torch. */
#include <math.h>

#include "backward.h"
#include "forward.h"

typedef struct { float regret, owner, lead, lead_limit; } Mix; /* what is added to the policy's cross-entropy */
typedef struct { float divergence, lost, owner_error; } Report;

const long work_size = sizeof(Work), gradients_size = sizeof(Gradients);

/* These two turn one board's logits into their gradients. */

static void policy_loss(float (*logits)[2], const Point *position, const View *view, const Mix *mix, Report *report) {
  int points = view->size * view->size, best = points;
  float logit[MOST_MOVES], liking[MOST_MOVES], wanted[MOST_MOVES], regret[MOST_MOVES], total = 0, expected = 0, divergence = 0;
  for (int move = points; move >= 0; move--) {
    const Point *point = position + view->seen[move];
    logit[move] = move == points ? 0 : point->policy == ILLEGAL ? -60 : logits[move][0] / LOGIT_UNIT;
    wanted[move] = point->policy == ILLEGAL ? 0 : (float)point->policy / POLICY_UNIT;
    regret[move] = (float)point->regret / REGRET_UNIT;
    best = logit[move] > logit[best] ? move : best;
  }
  for (int move = 0; move <= points; move++) total += liking[move] = expf(fmaxf(logit[move] - logit[best], -40));
  for (int move = 0; move <= points; move++) {
    liking[move] /= total;
    expected += liking[move] * regret[move];
    divergence += wanted[move] * logf((wanted[move] + 1e-12f) / liking[move]);
  }
  for (int move = 0; move < points; move++)
    logits[move][0] = (liking[move] - wanted[move] + mix->regret * liking[move] * (regret[move] - expected)) / LOGIT_UNIT;
  report->divergence += divergence;
  report->lost += regret[best];
}

static void owner_loss(float (*logits)[2], const Point *position, const View *view, const Mix *mix, Report *report) {
  int points = view->size * view->size;
  float owner[MOST_MOVES], miss[MOST_MOVES], lead = 0, squares = 0;
  for (int p = 0; p < points; p++) owner[p] = 1 - 2 / (1 + expf(fminf(2 * logits[p][1] / LOGIT_UNIT, 20)));
  for (int p = 0; p < points; p++) {
    lead += miss[p] = owner[p] - (float)position[view->seen[p]].owner / OWNER_UNIT;
    squares += miss[p] * miss[p];
  }
  lead = fmaxf(-mix->lead_limit, fminf(lead, mix->lead_limit));
  for (int p = 0; p < points; p++)
    logits[p][1] = (mix->owner * miss[p] + mix->lead * lead * (1 - owner[p] * owner[p])) / (points * LOGIT_UNIT);
  report->owner_error += squares / points;
}

/* `taps` is [layer][expert][output][input]. */
void set_taps(int layers, const int8_t (*taps)[EXPERTS][LANES][FAN], Work *work) {
  for (int layer = 0; layer < layers; layer++)
    for (int expert = 0; expert < EXPERTS; expert++) {
      const int8_t(*from)[FAN] = taps[layer][expert];
      Taps *to = &work->taps[layer][expert];
      for (int output = 0; output < LANES; output++)
        for (int input = 0; input < FAN; input += 4) memcpy((int32_t *)to->forward[input / 4] + output, &from[output][input], 4);
      for (int v = 0; v < FAN / WIDTH; v++) {
        Ints raised = {0};
        for (int output = 0; output < LANES; output += 4) {
          Words four = {0};
          for (int i = 0; i < 4; i++) four |= (Words)widened(((const Bytes *)from[output + i])[v]) << 8 * i;
          to->backward[output / 4][v] = (Ints)four;
          raised = dot(raised, (Ints)((Words){0} + 0x80808080), (Ints)four);
        }
        to->backward_start[v] = -raised;
      }
    }
}

/* `out` is [position][point of the view][move or owner]. */
void predict(int count, const Point *positions, const View *view, const Numbers *numbers, const Routes *routes, Work *work, float *out) {
  int points = view->size * view->size, most = MOST_POINTS / points;
  for (int first = 0; first < count; first += most) {
    place_boards(work, routes, view, positions + first * (points + 1), least(most, count - first));
    forward(work, numbers, routes);
    memcpy(out + 2 * first * points, work->logits, work->count * sizeof *work->logits);
  }
}

/* Adds to the gradients and the report. */
void learn(int count, const Point *positions, const View *view, const Numbers *numbers, const Routes *routes, Work *work,
           const Mix *mix, int seed, Gradients *gradients, Report *report) {
  int points = view->size * view->size, most = MOST_POINTS / points;
  Words dice = ((Words)LANE + 1) * 2654435761u * (2u * seed + 1);
  for (int first = 0; first < count; first += most) {
    int boards = least(most, count - first);
    place_boards(work, routes, view, positions + first * (points + 1), boards);
    forward(work, numbers, routes);
    for (int board = 0; board < boards; board++) {
      const Point *position = positions + (first + board) * (points + 1);
      policy_loss(work->logits + board * points, position, view, mix, report);
      owner_loss(work->logits + board * points, position, view, mix, report);
    }
    backward(work, numbers, routes, &dice, gradients);
  }
}
