/* What a student is given and asked for at one point: boards.POINT. A position has one more of them, for the pass. */
#pragma once
#include <stdint.h>

typedef struct __attribute__((packed)) {
  uint8_t codes[THOROUGH_GROUPS];
  uint8_t chain, zone; /* a point that names each; a point in neither names itself */
  int8_t owner;        /* in OWNER_UNITs */
  uint8_t regret;      /* the points that a move here loses, in REGRET_UNITs */
  uint16_t policy;     /* in POLICY_UNITs, or ILLEGAL */
} Point;
