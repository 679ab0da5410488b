/*
 * A body's steps on more than 64 bits
 *
 * A number is an array of @n limbs, the lowest first.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/bitops.h"
#include "xise/user/run.h"

#define MAX_LIMBS XISE_LIMBS(XISE_MAX_WIDTH)

/* The work of any step here, beyond that for each of its limbs. */
#define STEP_WORK 6

void xise_move_value(uint64_t *to, unsigned to_width, const uint64_t *from,
                     unsigned from_width)
{
    unsigned n = XISE_LIMBS(to_width), given = XISE_LIMBS(from_width);

    for (unsigned i = 0; i < n; i++) {
        to[i] = i < given ? from[i] : 0;
    }
    to[n - 1] &= UINT64_MAX >> (-to_width & 63);
}

static bool is_negative(const uint64_t *a, unsigned width)
{
    return a[(width - 1) / 64] >> (width - 1) % 64 & 1;
}

/* The number of limbs without the leading zeros. */
static unsigned used_limbs(const uint64_t *a, unsigned n)
{
    while (n && !a[n - 1]) {
        n--;
    }
    return n;
}

/* Set all bits from the bit @first on. */
static void set_from(uint64_t *d, unsigned n, unsigned first)
{
    for (unsigned i = first / 64; i < n; i++) {
        d[i] |= UINT64_MAX << (i == first / 64 ? first % 64 : 0);
    }
}

/* These two return the carry or the borrow.  @d may be @a or @b. */
static bool add(uint64_t *d, const uint64_t *a, const uint64_t *b, unsigned n)
{
    bool carry = false;

    for (unsigned i = 0; i < n; i++) {
        d[i] = uadd64_carry(a[i], b[i], &carry);
    }
    return carry;
}

static bool sub(uint64_t *d, const uint64_t *a, const uint64_t *b, unsigned n)
{
    bool borrow = false;

    for (unsigned i = 0; i < n; i++) {
        d[i] = usub64_borrow(a[i], b[i], &borrow);
    }
    return borrow;
}

/* d = -a if @negates, and else a, on @width bits */
static void negate_if(bool negates, uint64_t *d, const uint64_t *a,
                      unsigned width)
{
    static const uint64_t zero[MAX_LIMBS];

    if (negates) {
        sub(d, zero, a, XISE_LIMBS(width));
    }
    xise_move_value(d, width, negates ? d : a, width);
}

/* Return the low limb of a * b + c + @carry, and leave the high one there. */
static inline uint64_t multiply_add(uint64_t a, uint64_t b, uint64_t c,
                                    uint64_t *carry)
{
    uint64_t low, high;

    mulu64(&low, &high, a, b);
    high += uadd64_overflow(low, c, &low);
    high += uadd64_overflow(low, *carry, &low);
    *carry = high;
    return low;
}

/* Returns its work. */
static unsigned multiply(uint64_t *d, const uint64_t *a, const uint64_t *b,
                         unsigned n)
{
    unsigned na = used_limbs(a, n), nb = used_limbs(b, n);

    memset(d, 0, n * sizeof(*d));
    for (unsigned i = 0; i < na; i++) {
        unsigned count = MIN(nb, n - i);
        uint64_t carry = 0;

        for (unsigned j = 0; j < count; j++) {
            d[i + j] = multiply_add(a[i], b[j], d[i + j], &carry);
        }
        if (i + count < n) {
            d[i + count] = carry;
        }
    }
    return na * nb;
}

/* The 64 bits of @a from the bit @first on.  Those outside it are zeros. */
static inline uint64_t bits_at(const uint64_t *a, unsigned n, int first)
{
    unsigned i = first >> 6, shift = first & 63;
    uint64_t low = i < n ? a[i] : 0, high = i + 1 < n ? a[i + 1] : 0;

    return low >> shift | high << 1 << (63 - shift);
}

/* d = a >> count, or for a negative count a << -count.  @d is not @a. */
static void shift(uint64_t *d, unsigned nd, const uint64_t *a, unsigned na,
                  int count)
{
    for (unsigned i = 0; i < nd; i++) {
        d[i] = bits_at(a, na, 64 * i + count);
    }
}

/*
 * One digit of a long division.  @u has @n + 1 limbs and is below v * 2^64, and
 * @v has its top bit set.  Returns u / v, and leaves u mod v in @u.
 */
static uint64_t take_digit(uint64_t *u, const uint64_t *v, unsigned n)
{
    uint64_t unused, carry = 0;
    /* This is at most 2 too large (Knuth, section 4.3.1, theorem B). */
    uint64_t digit = u[n] < v[n - 1]
                     ? udiv_qrnnd(&unused, u[n], u[n - 1], v[n - 1])
                     : UINT64_MAX;
    bool borrow = false;

    for (unsigned i = 0; i < n; i++) {
        u[i] = usub64_borrow(u[i], multiply_add(digit, v[i], 0, &carry),
                             &borrow);
    }
    for (u[n] -= carry + borrow; u[n]; digit--) {
        u[n] += add(u, u, v, n);
    }
    return digit;
}

/* d = a / b, or a % b.  @b is not 0, and @d may be @a.  Returns its work. */
static unsigned divide(uint64_t *d, const uint64_t *a, const uint64_t *b,
                       unsigned n, bool wants_remainder)
{
    unsigned nb = used_limbs(b, n), na = MAX(used_limbs(a, n), nb);
    unsigned digits = na - nb + 1;
    int scale = clz64(b[nb - 1]);
    uint64_t u[MAX_LIMBS + 1], v[MAX_LIMBS];

    shift(u, na + 1, a, n, -scale);
    shift(v, nb, b, n, -scale);
    memset(d, 0, n * sizeof(*d));
    for (unsigned i = digits; i--;) {
        d[i] = take_digit(u + i, v, nb);
    }
    if (wants_remainder) {
        shift(d, n, u, nb, scale);
    }
    return 4 * n + digits * (8 + 3 * nb);
}

static unsigned divide_signed(uint64_t *d, const uint64_t *a, const uint64_t *b,
                              unsigned width, bool wants_remainder)
{
    bool a_sign = is_negative(a, width), b_sign = is_negative(b, width);
    uint64_t divisor[MAX_LIMBS];
    unsigned work;

    negate_if(a_sign, d, a, width);
    negate_if(b_sign, divisor, b, width);
    work = divide(d, d, divisor, XISE_LIMBS(width), wants_remainder);
    negate_if(wants_remainder ? a_sign : a_sign != b_sign, d, d, width);
    return work + 4 * XISE_LIMBS(width);
}

static bool is_below(const uint64_t *a, const uint64_t *b, unsigned n)
{
    while (--n && a[n] == b[n]) {
        continue;
    }
    return a[n] < b[n];
}

static unsigned shift_count(const uint64_t *b, unsigned width)
{
    return used_limbs(b, XISE_LIMBS(width)) > 1 ? width : MIN(b[0], width);
}

/* The result of a step that is one small number. */
static unsigned count_or_compare(XiseStepOp op, const uint64_t *a,
                                 const uint64_t *b, unsigned width)
{
    unsigned n = XISE_LIMBS(width), count = 0;

    switch (op) {
    case XISE_STEP_EQ:
        return !memcmp(a, b, n * sizeof(*a));
    case XISE_STEP_ULT:
        return is_below(a, b, n);
    case XISE_STEP_SLT:
        return is_below(a, b, n) ^ is_negative(a, width) ^
               is_negative(b, width);
    case XISE_STEP_POPCOUNT:
        while (n--) {
            count += ctpop64(a[n]);
        }
        return count;
    default:
        n = used_limbs(a, n);
        return n ? width - 64 * n + clz64(a[n - 1]) : width;
    }
}

/* Reverse the order of the bits, or of the bytes. */
static void reverse(uint64_t *d, const uint64_t *a, unsigned width, bool bits)
{
    unsigned n = XISE_LIMBS(width);

    for (unsigned i = 0; i < n; i++) {
        uint64_t limb = bits_at(a, n, width - 64 * (i + 1));

        d[i] = bits ? revbit64(limb) : bswap64(limb);
    }
}

bool xise_run_wide(XiseRun *run, const XiseStep *step, uint64_t *frame)
{
    XiseStepOp op = step->wide_op;
    unsigned width = step->d_width, n = XISE_LIMBS(width);
    unsigned work = STEP_WORK + 2 * XISE_LIMBS(MAX(width, step->a_width));
    const uint64_t *a = frame + step->a, *b = frame + step->b;
    bool wants_remainder = op == XISE_STEP_UREM || op == XISE_STEP_SREM;
    /* The result is built apart, as its place may be a source's too. */
    uint64_t d[MAX_LIMBS];
    const uint64_t *result = d;
    unsigned result_width = width;

    switch (op) {
    case XISE_STEP_MOVE:
        result = a;
        result_width = step->a_width;
        break;
    case XISE_STEP_EXTEND:
        xise_move_value(d, width, a, step->a_width);
        if (is_negative(a, step->a_width)) {
            set_from(d, n, step->a_width);
        }
        break;
    case XISE_STEP_ADD:
        add(d, a, b, n);
        break;
    case XISE_STEP_SUB:
        sub(d, a, b, n);
        break;
    case XISE_STEP_MUL:
        work += multiply(d, a, b, n);
        break;
    case XISE_STEP_UDIV ... XISE_STEP_SREM:
        if (!used_limbs(b, n)) {
            return xise_run_fault(run, "divides by 0");
        }
        work += op >= XISE_STEP_SDIV
                ? divide_signed(d, a, b, width, wants_remainder)
                : divide(d, a, b, n, wants_remainder);
        break;
    case XISE_STEP_SHL:
        shift(d, n, a, n, -shift_count(b, width));
        break;
    case XISE_STEP_LSHR:
    case XISE_STEP_ASHR:
        shift(d, n, a, n, shift_count(b, width));
        if (op == XISE_STEP_ASHR && is_negative(a, width)) {
            set_from(d, n, width - shift_count(b, width));
        }
        break;
    case XISE_STEP_AND ... XISE_STEP_XOR:
        for (unsigned i = 0; i < n; i++) {
            d[i] = op == XISE_STEP_AND ? a[i] & b[i] :
                   op == XISE_STEP_OR ? a[i] | b[i] : a[i] ^ b[i];
        }
        break;
    case XISE_STEP_SELECT:
        result = *a ? b : frame + step->c;
        break;
    case XISE_STEP_REVERSE:
    case XISE_STEP_BSWAP:
        reverse(d, a, width, op == XISE_STEP_REVERSE);
        break;
    default:
        d[0] = count_or_compare(op, a, b, step->a_width);
        result_width = 64;
    }
    xise_move_value(frame + step->d, width, result, result_width);
    return xise_run_spend(run, work);
}
