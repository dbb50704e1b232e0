/* What features.c tells net.c about a position: each point's codes, and the first point of its chain and its zone. */
enum { GROUPS = 11, CHAINS = 0, ZONES = 1 };
typedef struct { uint8_t codes[81][GROUPS], pools[2][81]; } Input;
