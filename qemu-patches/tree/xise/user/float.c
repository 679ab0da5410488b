/*
 * A body's floating-point steps
 *
 * They run on the host's IEEE 754 numbers.  A double has over twice the
 * precision of a float, so rounding a float's result twice does no harm.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include <math.h>
#include "qemu/bitops.h"
#include "xise/user/run.h"

typedef union Single {
    float value;
    uint32_t bits;
} Single;

typedef union Double {
    double value;
    uint64_t bits;
} Double;

static double value_of(uint64_t bits, unsigned width)
{
    Single narrow = { .bits = bits };
    Double wide = { .bits = bits };

    return width == 32 ? narrow.value : wide.value;
}

/* The bits of the one that has this @width. */
static uint64_t bits_of_either(float as_float, double as_double, unsigned width)
{
    Single narrow = { as_float };
    Double wide = { as_double };

    return width == 32 ? narrow.bits : wide.bits;
}

/* Hosts differ in the NaNs that they make, so there is only one. */
static uint64_t bits_of(double value, unsigned width)
{
    if (isnan(value)) {
        return width == 32 ? 0x7fc00000 : 0x7ff8000000000000;
    }
    return bits_of_either(value, value, width);
}

/* An integer may not fit a double, so it is rounded to a float directly. */
static uint64_t from_integer(const XiseStep *step, uint64_t a)
{
    int64_t signed_a = sextract64(a, 0, step->a_width);

    if (step->op == XISE_STEP_STOF) {
        return bits_of_either(signed_a, signed_a, step->d_width);
    }
    return bits_of_either(a, a, step->d_width);
}

uint64_t xise_float_result(const XiseStep *step, uint64_t a, uint64_t b)
{
    double x = value_of(a, step->a_width), y = value_of(b, step->a_width);

    switch (step->op) {
    case XISE_STEP_FADD:
        return bits_of(x + y, step->d_width);
    case XISE_STEP_FSUB:
        return bits_of(x - y, step->d_width);
    case XISE_STEP_FMUL:
        return bits_of(x * y, step->d_width);
    case XISE_STEP_FDIV:
        return bits_of(x / y, step->d_width);
    case XISE_STEP_FEQ:
        return x == y;
    case XISE_STEP_FLT:
        return x < y;
    case XISE_STEP_FSQRT:
        return bits_of(sqrt(x), step->d_width);
    case XISE_STEP_FCONVERT:
        return bits_of(x, step->d_width);
    case XISE_STEP_FTOS:
        return x >= -0x1p63 && x < 0x1p63 ? (int64_t)x : 0;
    case XISE_STEP_FTOU:
        return x > -1 && x < 0x1p64 ? (uint64_t)x : 0;
    default:
        return from_integer(step, a);
    }
}
