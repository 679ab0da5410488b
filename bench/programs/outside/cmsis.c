// Times one call of the kernel of CMSIS-DSP that -DKERNEL names.
//
// The two operands of a product are pinned to different banks. The inputs have
// enough headroom that no sum overflows, which would be undefined.

#include "harness.h"
#include <arm_const_structs.h>
#include <arm_math.h>

typedef float32_t f32_t;

enum { LENGTH = 256, BLOCK = 128, TAPS = 32, SIDE = 16, STAGES = 4 };

// Defines the function that runs a kernel. Only the one that main calls is
// compiled, so the program has no other kernel's buffers.
#define CASE(kernel) static inline void run_##kernel(void)

#define FIR(type)                                                              \
  CASE(fir_##type) {                                                           \
    static IN_X type##_t state[TAPS + BLOCK], out[BLOCK];                      \
    static IN_Y type##_t taps[TAPS], in[BLOCK];                                \
    arm_fir_instance_##type filter;                                            \
    FILL(taps, 3);                                                             \
    FILL(in, 0);                                                               \
    arm_fir_init_##type(&filter, TAPS, taps, state, BLOCK);                    \
    FILL(state, 0);                                                            \
    TIME(arm_fir_##type(&filter, in, out, BLOCK));                             \
    PRINT(out);                                                                \
    print_checksum(state, (TAPS - 1) * sizeof state[0]);                       \
  }
FIR(q7)
FIR(q15)
FIR(q31)
FIR(f32)

CASE(fir_decimate_q31) {
  enum { FACTOR = 4 };
  static IN_X q31_t state[TAPS + LENGTH - 1], out[LENGTH / FACTOR];
  static IN_Y q31_t taps[TAPS], in[LENGTH];
  arm_fir_decimate_instance_q31 filter;
  FILL(taps, 3);
  FILL(in, 0);
  REQUIRE(arm_fir_decimate_init_q31(&filter, TAPS, FACTOR, taps, state,
                                    LENGTH) == ARM_MATH_SUCCESS);
  TIME(arm_fir_decimate_q31(&filter, in, out, LENGTH));
  PRINT(out);
}

#define BIQUAD(type, coefficients_a_stage)                                     \
  CASE(biquad_cascade_df1_##type) {                                            \
    static IN_X type##_t in[BLOCK], state[4 * STAGES];                         \
    static IN_Y type##_t out[BLOCK];                                           \
    static IN_Y type##_t coefficients[(coefficients_a_stage) * STAGES];        \
    arm_biquad_casd_df1_inst_##type filter;                                    \
    FILL(coefficients, 2);                                                     \
    FILL(in, 1);                                                               \
    arm_biquad_cascade_df1_init_##type(&filter, STAGES, coefficients, state,   \
                                       1);                                     \
    TIME(arm_biquad_cascade_df1_##type(&filter, in, out, BLOCK));              \
    PRINT(out);                                                                \
    PRINT(state);                                                              \
  }
BIQUAD(q15, 6)
BIQUAD(q31, 5)

#define SLIDING_SUM(kernel, outputs)                                           \
  CASE(kernel) {                                                               \
    static IN_X q31_t a[BLOCK], out[outputs];                                  \
    static IN_Y q31_t b[TAPS];                                                 \
    FILL(a, 0);                                                                \
    FILL(b, 3);                                                                \
    TIME(arm_##kernel(a, BLOCK, b, TAPS, out));                                \
    PRINT(out);                                                                \
  }
SLIDING_SUM(conv_q31, BLOCK + TAPS - 1)
SLIDING_SUM(correlate_q31, 2 * BLOCK - 1)

// The further arguments are those of the kernel.
#define MATRIX_PRODUCT(type, ...)                                              \
  CASE(mat_mult_##type) {                                                      \
    static IN_X type##_t a[SIDE * SIDE], out[SIDE * SIDE];                     \
    static IN_Y type##_t b[SIDE * SIDE];                                       \
    arm_matrix_instance_##type left, right, product;                           \
    FILL(a, 2);                                                                \
    FILL(b, 2);                                                                \
    arm_mat_init_##type(&left, SIDE, SIDE, a);                                 \
    arm_mat_init_##type(&right, SIDE, SIDE, b);                                \
    arm_mat_init_##type(&product, SIDE, SIDE, out);                            \
    TIME(arm_mat_mult_##type(__VA_ARGS__));                                    \
    PRINT(out);                                                                \
  }
MATRIX_PRODUCT(q15, &left, &right, &product, (q15_t[SIDE * SIDE]){0})
MATRIX_PRODUCT(q31, &left, &right, &product)
MATRIX_PRODUCT(f32, &left, &right, &product)

CASE(mat_vec_mult_q7) {
  static IN_X q7_t a[TAPS * TAPS], out[TAPS];
  static IN_Y q7_t vector[TAPS];
  arm_matrix_instance_q7 matrix = {TAPS, TAPS, a};
  FILL(a, 1);
  FILL(vector, 2);
  TIME(arm_mat_vec_mult_q7(&matrix, vector, out));
  PRINT(out);
}

#define DOT_PRODUCT(type, length)                                              \
  CASE(dot_prod_##type) {                                                      \
    static IN_X type##_t a[length];                                            \
    static IN_Y type##_t b[length];                                            \
    q63_t sum;                                                                 \
    FILL(a, 0);                                                                \
    FILL(b, 0);                                                                \
    TIME(arm_dot_prod_##type(a, b, length, &sum));                             \
    PRINT(sum);                                                                \
  }
DOT_PRODUCT(q15, 1024)
DOT_PRODUCT(q31, LENGTH)

// An element has one word, or two if it is complex.
#define ELEMENTWISE(kernel, words)                                             \
  CASE(kernel) {                                                               \
    static IN_X q31_t a[(words) * LENGTH], out[(words) * LENGTH];              \
    static IN_Y q31_t b[(words) * LENGTH];                                     \
    FILL(a, 0);                                                                \
    FILL(b, 1);                                                                \
    TIME(arm_##kernel(a, b, out, LENGTH));                                     \
    PRINT(out);                                                                \
  }
ELEMENTWISE(add_q31, 1)
ELEMENTWISE(mult_q31, 1)
ELEMENTWISE(cmplx_mult_cmplx_q31, 2)

CASE(scale_q15) {
  static IN_X q15_t in[LENGTH];
  static IN_Y q15_t out[LENGTH];
  FILL(in, 0);
  TIME(arm_scale_q15(in, 18000, 1, out, LENGTH));
  PRINT(out);
}

CASE(max_q7) {
  static IN_X q7_t in[LENGTH];
  q7_t largest;
  uint32_t index;
  FILL(in, 0);
  TIME(arm_max_q7(in, LENGTH, &largest, &index));
  PRINT(largest);
  PRINT(index);
}

CASE(var_q31) {
  static IN_X q31_t in[LENGTH];
  q31_t variance;
  FILL(in, 1);
  TIME(arm_var_q31(in, LENGTH, &variance));
  PRINT(variance);
}

#define FFT(type)                                                              \
  CASE(cfft_##type) {                                                          \
    static IN_X type##_t data[2 * LENGTH];                                     \
    FILL(data, 1);                                                             \
    TIME(arm_cfft_##type(&arm_cfft_sR_##type##_len256, data, 0, 1));           \
    PRINT(data);                                                               \
  }
FFT(q15)
FFT(q31)

#define RUN(kernel) RUN_EXPANDED(kernel)
#define RUN_EXPANDED(kernel) run_##kernel()

int main(void) {
  RUN(KERNEL);
  return 0;
}
