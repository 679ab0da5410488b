// Runs one xise_NAME for each record on standard input: an operation, its
// constant operand, a count, and that many words. Prints the words afterwards,
// and then the cycles.

#include <unistd.h>
#include <xise/intrin.h>
#include <xise/sim.h>

enum { MAX_WORDS = 256 };

// model.py reads this list.
enum operation {
  MMUL,
  MMUL_IN_PLACE,
  MMUL_PARTIAL,
  SET_BLOCK,
  GET_BLOCK,
  SET_IBLOCK,
  GET_IBLOCK,
  SET_KEY,
  GET_KEY,
  ENC64,
  DEC64,
  KEYSCH,
  MWORD_SET,
  MWORD_GET,
  MWORD,
  SHACC,
  RSACC,
  CRF_ADD,
  CRF_ADDC,
  CRF_SUB,
  CRF_SUBB,
  CRF_CMP,
  CRF_SHL,
  CRF_SHR,
  CRF_SEL,
  CRF_MUL,
  CRF_ZEXT,
  CRF_INS,
  CRF_EXT,
  CRF_LUT
};

static _Alignas(16) uint32_t w[MAX_WORDS + 1];

// Each expands X for every value that the tests give a constant operand.
#define BELOW_4(X) X(0) X(1) X(2) X(3)
#define BELOW_8(X) BELOW_4(X) X(4) X(5) X(6) X(7)
#if XISE_ON_HOST
#define LENGTHS(X) X(1) X(2) X(3) X(4) X(8) X(31) X(32) X(34) X(64)
#elif __SIZEOF_POINTER__ == 4
#define LENGTHS(X) X(1) X(2) X(3) X(4) X(8) X(31) X(32)
#else
#define LENGTHS(X) X(2) X(4) X(8) X(32) X(34) X(64)
#endif

#define CASE(name, value, action)                                              \
  case (name) << 8 | (value):                                                  \
    (action);                                                                  \
    break;

// The words are the result, A, B and N.
#define MMUL_CASES(n)                                                          \
  CASE(MMUL, n, xise_mmul(w, w + (n), w + 2 * (n), w + 3 * (n), n))            \
  CASE(MMUL_IN_PLACE, n,                                                       \
       xise_mmul(w + (n), w + (n), w + 2 * (n), w + 3 * (n), n))               \
  CASE(MMUL_PARTIAL, n,                                                        \
       xise_mmul_partial(w, w + (n), w + 2 * (n), w + 3 * (n), n))

#define KEY_CASES(n)                                                           \
  CASE(SET_KEY, n, xise_present_set_key(n, w[0]))                              \
  CASE(GET_KEY, n, w[0] = xise_present_get_key(n))

#define FE_CASES(n)                                                            \
  CASE(MWORD_SET, n, xise_mword_set(n, w[0]))                                  \
  CASE(MWORD_GET, n, w[0] = xise_mword_get(n))

#define LANE_CASES(n)                                                          \
  CASE(CRF_INS, n, a = xise_crf_ins(a, w[9], n))                               \
  CASE(CRF_EXT, n, w[9] = xise_crf_ext(a, n))

static uint64_t load64(void) { return (uint64_t)w[1] << 32 | w[0]; }

static void store64(uint64_t x) {
  w[0] = (uint32_t)x, w[1] = (uint32_t)(x >> 32);
}

// The words are the carry, a, b and an integer. So a and b are aligned to a
// word only.
static void run_crf(uint32_t selector) {
  xise_crf_t a = xise_crf_ld(w + 1), b = xise_crf_ld(w + 5);
  xise_crf_set_carry(w[0]);
  switch (selector) {
    CASE(CRF_ADD, 0, a = xise_crf_add(a, b))
    CASE(CRF_ADDC, 0, a = xise_crf_addc(a, b))
    CASE(CRF_SUB, 0, a = xise_crf_sub(a, b))
    CASE(CRF_SUBB, 0, a = xise_crf_subb(a, b))
    CASE(CRF_CMP, 0, a = xise_crf_cmp(a, b))
    CASE(CRF_SHL, 0, a = xise_crf_shl(a, b))
    CASE(CRF_SHR, 0, a = xise_crf_shr(a, b))
    CASE(CRF_SEL, 0, a = xise_crf_sel(a, b))
    CASE(CRF_MUL, 0, a = xise_crf_mul(a, b, &b))
    CASE(CRF_ZEXT, 0, a = xise_crf_zext(w[9]))
    BELOW_4(LANE_CASES)
  default:
    _exit(2);
  }
  xise_crf_st(w + 1, a);
  xise_crf_st(w + 5, b);
  w[0] = xise_crf_get_carry();
}

// The words are a table, and each becomes an index into the table as it was.
static void run_lut(void) {
  xise_crf_lut_load(w);
  for (int i = 0; i < 64; i++)
    w[i] = xise_crf_lut(w[i]);
}

static void run(uint32_t selector) {
  switch (selector) {
    LENGTHS(MMUL_CASES)
    CASE(SET_BLOCK, 0, xise_present_set_block(load64()))
    CASE(GET_BLOCK, 0, store64(xise_present_get_block()))
    CASE(SET_IBLOCK, 0, xise_present_set_iblock(load64()))
    CASE(GET_IBLOCK, 0, store64(xise_present_get_iblock()))
    BELOW_4(KEY_CASES)
    CASE(ENC64, 0, xise_enc64(w[1], w[0]))
    CASE(DEC64, 0, xise_dec64(w[1], w[0]))
    CASE(KEYSCH, 0, w[0] = xise_keysch(w[0]))
    BELOW_8(FE_CASES)
    CASE(MWORD, 0, xise_mword(w[0]))
    CASE(SHACC, 0, w[0] = xise_shacc())
    CASE(RSACC, 0, xise_rsacc())
    CASE(CRF_LUT, 0, run_lut())
  default:
    run_crf(selector);
  }
}

static int read_all(void *buffer, size_t size) {
  for (char *p = buffer; size > 0;) {
    ssize_t count = read(STDIN_FILENO, p, size);
    if (count <= 0)
      return 0;
    p += count, size -= (size_t)count;
  }
  return 1;
}

static int print_words(uint32_t count) {
  static char line[9 * (MAX_WORDS + 1)];
  char *end = line;
  for (uint32_t i = 0; i < count; i++) {
    for (int shift = 28; shift >= 0; shift -= 4)
      *end++ = "0123456789abcdef"[w[i] >> shift & 15];
    *end++ = i + 1 < count ? ' ' : '\n';
  }
  return write(STDOUT_FILENO, line, (size_t)(end - line)) == end - line;
}

int main(void) {
  uint32_t header[3];
  while (read_all(header, sizeof header)) {
    uint32_t count = header[2];
    if (count > MAX_WORDS || !read_all(w, count * sizeof *w))
      return 1;
    uint64_t start = xise_cycles();
    run(header[0] << 8 | header[1]);
    w[count] = (uint32_t)(xise_cycles() - start);
    if (!print_words(count + 1))
      return 1;
  }
  return 0;
}
