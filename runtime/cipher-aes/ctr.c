// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// CTR over AES.

#include "cipher-aes/counter.h"
#include "common/wipe.h"

STACK_WIPER(wipe_after_aes_ctr)

static NOINLINE void xor_steps(schedule keys, uint32_t counter[4], uint8_t *out,
                               const uint8_t *in, size_t steps) {
  xor_key_stream(keys, counter, 4, out, in, steps);
}

static NOINLINE void xor_stream(schedule keys, uint8_t *out, const uint8_t *in,
                                size_t len, const uint8_t *counter,
                                uint64_t offset) {
  uint32_t next[4];
  uint64_t blocks = offset / BLOCK_BYTES;
  uint32_t carry = 0;
  UNROLLED
  for (int i = 3; i >= 0; i--, blocks >>= 32)
    next[i] = add_carry(&carry, load_big(counter + 4 * i), (uint32_t)blocks);

  NOT_UNROLLED
  for (size_t skip = (size_t)(offset % BLOCK_BYTES); len; skip = 0) {
    size_t taken = len / STEP_BYTES * STEP_BYTES;
    if (taken && !skip) {
      xor_steps(keys, next, out, in, taken / STEP_BYTES);
    } else {
      _Alignas(uint32_t) uint8_t part[STEP_BYTES] = {0};
      taken = len < STEP_BYTES - skip ? len : STEP_BYTES - skip;
      memcpy(part + skip, in, taken);
      xor_steps(keys, next, part, part, 1);
      memcpy(out, part + skip, taken);
    }
    in += taken;
    out += taken;
    len -= taken;
  }
}

int xise_aes_ctr(const xise_aes_key *k, uint8_t *out, const uint8_t *in,
                 size_t len, const uint8_t counter[static 16],
                 uint64_t offset) {
  schedule keys;
  if (!find_schedule(&keys, k))
    return fail(out, len, XISE_ERR_KEY);
  xor_stream(keys, out, in, len, counter, offset);
  wipe_after_aes_ctr();
  return XISE_OK;
}
