// Every function refuses a key that is wiped or was never set, and takes the
// key of zeros. The exit status is the line of the first check that fails.

#include <string.h>
#include <xise/ct.h>
#include <xise/present.h>

#define CHECK(condition)                                                       \
  if (!(condition))                                                            \
  return __LINE__

static const uint8_t zeros[sizeof(xise_present_key)],
    text[20] = "attack at dawn";
static uint8_t out[sizeof text], tag[8];

// Whether the status and an output say so. It then fills that for another call.
static int is_refusal(int status, uint8_t *output, size_t len) {
  int is_zeros = !memcmp(output, zeros, len);
  memset(output, 0xaa, len);
  return status == XISE_ERR_KEY && is_zeros;
}

static int is_refused_in_pieces(const xise_present_key *k) {
  xise_present_cmac_state state, other;
  xise_present_cmac_init(&state, k);
  other = state;
  xise_present_cmac_update(&state, text, sizeof text);
  return xise_present_cmac_final_verify(&other, zeros) == XISE_ERR_KEY &&
         is_refusal(xise_present_cmac_final(&state, tag), tag, sizeof tag) &&
         !memcmp(&state, zeros, sizeof state);
}

static int is_refused(const xise_present_key *k) {
  size_t len = sizeof text;
  memset(out, 0xaa, len);
  memset(tag, 0xaa, sizeof tag);
  int sealed = xise_present_eax_seal(k, out, tag, text, len, text, 3, text, 8);
  return is_refusal(sealed, out, len) && is_refusal(sealed, tag, sizeof tag) &&
         is_refusal(
             xise_present_eax_open(k, out, zeros, text, len, text, 3, text, 8),
             out, len) &&
         is_refusal(xise_present_ctr(k, out, text, len, text, 3), out, len) &&
         xise_present_ctr(k, NULL, NULL, 0, text, 0) == XISE_ERR_KEY &&
         is_refusal(xise_present_cmac(k, tag, text, len), tag, sizeof tag) &&
         xise_present_cmac_verify(k, zeros, text, len) == XISE_ERR_KEY &&
         is_refused_in_pieces(k) && xise_present_encrypt(k, 1) == 0 &&
         xise_present_decrypt(k, 1) == 0;
}

static int works(const xise_present_key *k) {
  return xise_present_cmac(k, tag, text, sizeof text) == XISE_OK &&
         xise_present_cmac_verify(k, tag, text, sizeof text) == XISE_OK &&
         xise_present_decrypt(k, xise_present_encrypt(k, 1)) == 1;
}

static int check(xise_present_key *k, xise_present_key *other) {
  CHECK(is_refused(k));
  xise_present128_init(k, zeros);
  CHECK(works(k) && xise_present_encrypt(k, 0) == 0x96db702a2e6900af);
  xise_present_wipe(k);
  CHECK(is_refused(k));
  xise_present80_init(k, zeros);
  CHECK(works(k) && xise_present_encrypt(k, 0) == 0x5579c1387b228445);

  xise_present_copy(other, k);
  xise_ct_wipe(k, sizeof *k);
  CHECK(works(other) && is_refused(k));
  xise_present_copy(other, k);
  CHECK(is_refused(other));

  // An assignment's copy of a banked key loses its round keys with the banks.
  xise_present128_init(k, text);
  xise_present_key assigned = *k;
  int is_banked = k->banked_high != NULL;
  xise_present_wipe(k);
  *k = assigned;
  xise_present_copy(other, k);
  int (*is_as_expected)(const xise_present_key *) =
      is_banked ? is_refused : works;
  CHECK(is_as_expected(&assigned) && is_as_expected(k) &&
        is_as_expected(other));

  // A state that has missed a piece gives no tag, nor does a finished one.
  xise_present_cmac_state state;
  xise_present_cmac_init(&state, k);
  xise_present_wipe(k);
  xise_present_cmac_update(&state, text, sizeof text);
  xise_present128_init(k, text);
  xise_present_cmac_update(&state, text, sizeof text);
  CHECK(is_refusal(xise_present_cmac_final(&state, tag), tag, sizeof tag));
  CHECK(is_refusal(xise_present_cmac_final(&state, tag), tag, sizeof tag));

  // These keys make the high half of their second round key zero.
  xise_present128_init(k, (const uint8_t[16]){[7] = 2, [8] = 0xa8});
  CHECK(works(k) && (!is_banked || k->banked_high[1] == 0));
  xise_present80_init(k, (const uint8_t[10]){[7] = 2, [8] = 0x80});
  CHECK(works(k) && (!is_banked || k->banked_high[1] == 0));

  xise_present_wipe(k);
  xise_present_wipe(other);
  return 0;
}

XISE_PRESENT_KEY(banked);
static xise_present_key plain;

int main(void) {
  int line = check(&plain, &banked);
  return line ? line : check(&banked, &plain);
}
