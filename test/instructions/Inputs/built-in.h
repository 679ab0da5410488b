// The instructions of xpresent, xmword and xmmul as a user's, by docs/isa.md.
// With -include, they take the place of the builtins.

#include <xise/instruction.h>
#include <xise/intrin.h>

// The moves that stand for an access of a control register.
#ifdef __arc__
#define READ_CYCLES 4
#else
#define READ_CYCLES 1
#endif

typedef unsigned _BitInt(128) u128;
typedef unsigned _BitInt(288) u288;

XISE_STATE uint64_t blk;
XISE_STATE u128 key;
XISE_STATE uint32_t fe[8], acc[9];
XISE_STATE const uint32_t *modulus;

static const uint8_t sbox[16] = {12, 5,  6,  11, 9, 0, 10, 13,
                                 3,  14, 15, 8,  4, 7, 1,  2};

XISE_INSTRUCTION(0, 1, 1)
void enc64(uint32_t high, uint32_t low) {
  uint64_t in = blk ^ ((uint64_t)high << 32 | low);
  blk = 0;
  for (int bit = 0; bit < 64; bit++)
    blk |= (uint64_t)(sbox[in >> (bit & ~3) & 15] >> bit % 4 & 1)
           << (bit / 4 + bit % 4 * 16);
}

XISE_INSTRUCTION(1, 1, 1)
uint32_t keysch(uint32_t counter) {
  key = key << 61 | key >> 67;
  uint8_t top = key >> 120;
  key ^= (u128)(top ^ sbox[top >> 4] << 4 ^ sbox[top & 15]) << 120;
  key ^= (u128)(counter & 31) << 62;
  return key >> 64;
}

// Only on ARC has the built-in one a form with a constant too.
#ifdef __arc__
XISE_INSTRUCTION(6, 1, 1)
uint32_t keysch_by(XISE_IMMEDIATE unsigned counter) { return keysch(counter); }
#define KEYSCH_BY_CONSTANT keysch_by
#endif

XISE_INSTRUCTION(2, 1, 1)
void set_blk(uint32_t word, XISE_IMMEDIATE unsigned index) {
  blk ^= (uint64_t)((uint32_t)(blk >> 32 * index) ^ word) << 32 * index;
}

XISE_INSTRUCTION(3, READ_CYCLES, READ_CYCLES)
uint32_t get_blk(XISE_IMMEDIATE unsigned index) { return blk >> 32 * index; }

XISE_INSTRUCTION(4, 1, 1)
void set_key(uint32_t word, XISE_IMMEDIATE unsigned index) {
  key ^= (u128)((uint32_t)(key >> 32 * index) ^ word) << 32 * index;
}

XISE_INSTRUCTION(5, READ_CYCLES, READ_CYCLES)
uint32_t get_key(XISE_IMMEDIATE unsigned index) { return key >> 32 * index; }

XISE_INSTRUCTION(8, 1, 1)
void set_fe(uint32_t word, XISE_IMMEDIATE unsigned index) { fe[index] = word; }

XISE_INSTRUCTION(9, 1, 2)
void mword(uint32_t word) {
  uint64_t carry = 0;
  for (int i = 0; i < 9; i++, carry >>= 32)
    acc[i] = carry += acc[i] + (i < 8 ? (uint64_t)fe[i] * word : 0);
}

XISE_INSTRUCTION(10, 1, 1)
uint32_t shacc(void) {
  uint32_t lowest = acc[0];
  __builtin_memmove(acc, acc + 1, 32);
  acc[8] = 0;
  return lowest;
}

XISE_INSTRUCTION(11, 1, 1)
void rsacc(void) { __builtin_memset(acc, 0, sizeof acc); }

// An instruction has three operands, so the fourth goes through the state.
XISE_INSTRUCTION(16, 1, 1)
void set_modulus(const uint32_t *n) { modulus = n; }

static inline u288 load(const uint32_t *words) {
  unsigned _BitInt(256) number;
  __builtin_memcpy(&number, words, 32);
  return number;
}

XISE_INSTRUCTION(17, 577, 577)
void mmul(uint32_t *result, const uint32_t *a, const uint32_t *b) {
  u288 sum = 0, x = load(a), y = load(b), n = load(modulus);
  for (int i = 0; i < 256; i++, x >>= 1) {
    sum += x & 1 ? y : 0;
    sum = (sum + (sum & 1 ? n : 0)) >> 1;
  }
  sum -= sum >= n ? n : 0;
  __builtin_memcpy(result, &sum, 32);
}

static inline void set_block(uint64_t block) {
  set_blk(block, 0);
  set_blk(block >> 32, 1);
}

#undef xise_enc64
#undef xise_keysch
#undef xise_present_set_block
#undef xise_present_get_block
#undef xise_present_set_key
#undef xise_present_get_key
#undef xise_mword_set
#undef xise_mword
#undef xise_shacc
#undef xise_rsacc
#undef xise_mmul

#define xise_enc64 enc64
#define xise_keysch keysch
#define xise_present_set_block set_block
#define xise_present_get_block() ((uint64_t)get_blk(1) << 32 | get_blk(0))
#define xise_present_set_key(index, word) set_key(word, index)
#define xise_present_get_key get_key
#define xise_mword_set(index, word) set_fe(word, index)
#define xise_mword mword
#define xise_shacc shacc
#define xise_rsacc rsacc
#define xise_mmul(result, a, b, n, words) (set_modulus(n), mmul(result, a, b))
