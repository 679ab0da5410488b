/*
 * The registers and the arithmetic of the xmalu extension
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/host-utils.h"
#include "xise/malu.h"

int xise_polynomial_degree(XisePolynomial p)
{
    for (int i = XISE_MALU_WORDS; i--;) {
        if (p.word[i]) {
            return 32 * i + 31 - clz32(p.word[i]);
        }
    }
    return -1;
}

XisePolynomial xise_polynomial_cut(XisePolynomial p, int bits)
{
    for (int i = 0; i < XISE_MALU_WORDS; i++, bits -= 32) {
        if (bits < 32) {
            p.word[i] &= bits > 0 ? (1u << bits) - 1 : 0;
        }
    }
    return p;
}

void xise_malu_set_word(XiseMalu *unit, unsigned reg, unsigned word,
                        uint32_t value)
{
    XisePolynomial p = word ? unit->reg[reg] : (XisePolynomial){ };

    p.word[word] = value;
    xise_malu_set(unit, reg, p);
}

static uint32_t bit_as_mask(const XisePolynomial *p, int bit)
{
    return -(p->word[bit / 32] >> bit % 32 & 1);
}

/* Horner's rule, from A's highest bit. */
void xise_malu_multiply(XiseMalu *unit, XiseMaluProduct product)
{
    int degree = xise_polynomial_degree(unit->poly);
    XisePolynomial b = xise_polynomial_cut(unit->reg[product.b], degree);
    XisePolynomial c = xise_polynomial_cut(unit->reg[product.c], degree);
    XisePolynomial d = xise_polynomial_cut(unit->reg[product.d], degree);
    XisePolynomial sum = { };

    for (int bit = degree; bit--;) {
        uint32_t is_taken = bit_as_mask(&unit->reg[product.a], bit);
        uint32_t overflows = bit_as_mask(&sum, degree - 1);

        for (int i = degree / 32; i >= 0; i--) {
            sum.word[i] = (sum.word[i] << 1 | (i ? sum.word[i - 1] >> 31 : 0)) ^
                          (unit->poly.word[i] & overflows) ^
                          ((b.word[i] ^ d.word[i]) & is_taken);
        }
    }
    for (int i = 0; i < XISE_MALU_WORDS; i++) {
        sum.word[i] ^= c.word[i];
    }
    xise_malu_set(unit, product.r, sum);
}
