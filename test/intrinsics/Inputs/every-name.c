// Uses every xise_NAME, as C and as C++.

#include <xise/agu.h>
#include <xise/context.h>
#include <xise/intrin.h>

#ifdef __cplusplus
#define CHECK(condition) static_assert(condition, #condition)
#else
#define CHECK(condition) _Static_assert(condition, #condition)
#endif

struct member {
  uint32_t first;
  xise_crf_t value;
};

__xmem uint32_t in_x[2];
uint32_t __ymem in_y[2];
extern __xy uint32_t in_either[2];

CHECK(sizeof(xise_crf_t) == 16 && sizeof(struct member) == 20);
CHECK(sizeof(xise_malu_t) == 64);
CHECK(sizeof(xise_context) == XISE_CONTEXT_SIZE);

CHECK(XISE_AGU_LINEAR(7, -4) == 0xfffc0007);
CHECK(XISE_AGU_LINEAR_BY_OFFSET(1, 3) == 0x39);
CHECK(XISE_AGU_MODULO(2, 32767, 31) == 0x7fff1f42);
CHECK(XISE_AGU_MODULO_BY_OFFSET(3, 1, 6) == 0x65b);
CHECK(XISE_AGU_REVERSED(4, 512, 10) == 0x02000a84);
CHECK(XISE_AGU_REVERSED_BY_OFFSET(5, 2, 17) == 0x11ad);

enum { WORDS = 2 };

uint32_t use(uint64_t *numbers, struct member *member, xise_context *context);
uint32_t use(uint64_t *numbers, struct member *member, xise_context *context) {
  xise_context_init(context);
  xise_context_save(context);
  xise_context_restore(context);

  xise_mmul(numbers, numbers + 1, numbers + 2, numbers + 3, WORDS);
  xise_mmul_partial(numbers, numbers, numbers, numbers + 3,
                    sizeof *numbers / 4);

  xise_present_set_block(xise_present_get_iblock());
  xise_present_set_iblock(xise_present_get_block());
  xise_present_set_key(0, xise_present_get_key(3U));
  xise_enc64(1, 2);
  xise_dec64(xise_keysch(3), 4);

  xise_rsacc();
  xise_mword_set(7, xise_mword_get(0));
  xise_mword(xise_shacc());

  xise_agu_set_pointer(0, numbers);
  xise_agu_set_pointer(7, xise_agu_get_pointer(0));
  xise_agu_set_offset(3, xise_agu_get_offset(0));
  xise_agu_set_modifier(0, XISE_AGU_LINEAR(7, member->first));
  xise_agu_set_modifier(11, xise_agu_get_modifier(0));
  xise_agu_write(11, xise_agu_read(0));

  xise_malu_t element = xise_malu_ld(numbers, 11);
  xise_malu_poly(element);
  element = xise_malu(element, element, xise_malu_zero(), element);
  xise_malu_st(numbers, xise_malu_add(element, element), WORDS);

  xise_crf_t a = xise_crf_ld(numbers), b = xise_crf_zext(5);
  a = xise_crf_addc(xise_crf_add(a, b), b);
  a = xise_crf_subb(xise_crf_sub(a, b), b);
  a = xise_crf_shl(xise_crf_cmp(a, b), xise_crf_shr(a, b));
  xise_crf_set_carry(xise_crf_get_carry() + 1);
  a = xise_crf_mul(xise_crf_sel(a, b), b, &member->value);
  xise_crf_st(numbers, xise_crf_ins(a, xise_crf_ext(b, 0), 3));
  xise_crf_lut_load(numbers);
  return xise_crf_lut(member->first);
}
