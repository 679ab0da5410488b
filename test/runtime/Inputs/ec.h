// The parts of <xise/ec.h> that Python cannot call as they are.

#include <xise/ec.h>

static inline void test_ec_built_in(xise_ec_curve *curve, size_t index) {
  static const xise_ec_curve *const curves[] = {
      &xise_ec_brainpool160, &xise_ec_brainpool192, &xise_ec_brainpool256,
      &xise_ec_p384,         &xise_ec_brainpool512, &xise_ec_brainpool384,
      &xise_ec_p521,         &xise_ec_secp256k1};
  *curve = *curves[index];
}

static inline int test_ec_init(xise_ec_curve *curve, size_t field_len,
                               size_t order_len, const uint8_t *p,
                               const uint8_t *a, const uint8_t *b,
                               const uint8_t *g, const uint8_t *n,
                               uint32_t cofactor) {
  xise_ec_parameters all = {field_len, order_len, p, a, b, g, n, cofactor};
  return xise_ec_curve_init(curve, &all);
}
