/* Vectors of 16 numbers, and the one instruction on which the speed of the teacher and the students rests.
 *
 * They are the compiler's vector extensions, so the code runs anywhere: best with AVX-512 VNNI, well with AVX2. */
#include <stdint.h>
#include <string.h>
#ifdef __AVX2__
#include <immintrin.h>
#endif

enum { WIDTH = 16 };
typedef int32_t Ints __attribute__((vector_size(4 * WIDTH), aligned(1), may_alias));
typedef float Floats __attribute__((vector_size(4 * WIDTH), aligned(1), may_alias));
typedef int16_t Shorts __attribute__((vector_size(2 * WIDTH), aligned(1), may_alias));
typedef uint8_t Bytes __attribute__((vector_size(WIDTH), aligned(1), may_alias));

#define AS(type, vector) __builtin_convertvector(vector, type)
#define UNROLLED _Pragma("GCC unroll 32") for

/* The same four bytes in every lane. */
static inline Ints spread(const void *four_bytes) {
  int32_t word;
  memcpy(&word, four_bytes, sizeof word);
  return (Ints){0} + word;
}

/* To each lane of `sum`, add the products of that lane's four unsigned and four signed bytes. One of each two factors
 * must be below 128 in size, since AVX2 adds pairs of products in 16 bits. */
static inline Ints dot(Ints sum, Ints unsigned_bytes, Ints signed_bytes) {
#if defined(__AVX512VNNI__)
  return (Ints)_mm512_dpbusd_epi32((__m512i)sum, (__m512i)unsigned_bytes, (__m512i)signed_bytes);
#elif defined(__AVX2__)
  union { Ints whole; __m256i halves[2]; } a = {unsigned_bytes}, b = {signed_bytes}, products;
  for (int half = 0; half < 2; half++)
    products.halves[half] = _mm256_madd_epi16(_mm256_maddubs_epi16(a.halves[half], b.halves[half]), _mm256_set1_epi16(1));
  return sum + products.whole;
#else
  for (int shift = 0; shift < 32; shift += 8) sum += (unsigned_bytes >> shift & 255) * (signed_bytes << (24 - shift) >> 24);
  return sum;
#endif
}

static inline Ints either(Ints mask, Ints yes, Ints no) { return (mask & yes) | (~mask & no); }
static inline Floats only(Ints mask, Floats x) { return (Floats)(mask & (Ints)x); }

#ifdef __AVX512F__
static inline Ints larger(Ints a, Ints b) { return (Ints)_mm512_max_epi32((__m512i)a, (__m512i)b); }
static inline Ints smaller(Ints a, Ints b) { return (Ints)_mm512_min_epi32((__m512i)a, (__m512i)b); }
static inline Ints widened(Bytes x) { return (Ints)_mm512_cvtepu8_epi32((__m128i)x); }
static inline Bytes narrowed(Ints x) { return (Bytes)_mm512_cvtepi32_epi8((__m512i)x); }
#else
static inline Ints larger(Ints a, Ints b) { return either(a > b, a, b); }
static inline Ints smaller(Ints a, Ints b) { return either(a < b, a, b); }
static inline Ints widened(Bytes x) { return AS(Ints, x); }
static inline Bytes narrowed(Ints x) { return AS(Bytes, x); }
#endif

static inline Ints clipped(Ints x, int top) { return smaller(larger(x, (Ints){0}), (Ints){0} + top); }

/* Floats that are not negative have the order of their bits, and negative ones count as less than all of those. */
static inline Floats larger_size(Floats a, Floats b) { return (Floats)larger((Ints)a, (Ints)b); }

static inline float largest_of(Floats x) {
  float most = 0;
  for (int lane = 0; lane < WIDTH; lane++) most = x[lane] > most ? x[lane] : most;
  return most;
}

static inline float total_of(Floats x) {
  float total = 0;
  for (int lane = 0; lane < WIDTH; lane++) total += x[lane];
  return total;
}
