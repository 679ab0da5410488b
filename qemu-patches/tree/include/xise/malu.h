/*
 * The registers and the arithmetic of the xmalu extension
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_MALU_H
#define XISE_MALU_H

#define XISE_MALU_REGS          32
#define XISE_MALU_WORDS         11
#define XISE_MALU_MAX_SLICES    4

/* A polynomial over GF(2).  The lowest word comes first. */
typedef struct XisePolynomial {
    uint32_t word[XISE_MALU_WORDS];
} XisePolynomial;

typedef struct XiseMalu {
    XisePolynomial reg[XISE_MALU_REGS];
    XisePolynomial poly;
} XiseMalu;

/* The register numbers of r = a * (b + d) + c. */
typedef struct XiseMaluProduct {
    uint8_t r, a, b, c, d;
} XiseMaluProduct;

/* It is -1 for zero. */
int xise_polynomial_degree(XisePolynomial p);

/* Its lowest @bits. */
XisePolynomial xise_polynomial_cut(XisePolynomial p, int bits);

static inline bool xise_malu_takes_degree(int degree)
{
    return degree >= 2 && degree <= 335;
}

static inline unsigned xise_malu_slices_for(int degree)
{
    return DIV_ROUND_UP(degree + 1, 84);
}

/* m0 stays zero. */
static inline void xise_malu_set(XiseMalu *unit, unsigned reg,
                                 XisePolynomial value)
{
    if (reg) {
        unit->reg[reg] = value;
    }
}

/* Writing word 0 clears the others. */
void xise_malu_set_word(XiseMalu *unit, unsigned reg, unsigned word,
                        uint32_t value);

/* POLY must have a degree that the unit takes. */
void xise_malu_multiply(XiseMalu *unit, XiseMaluProduct product);

#endif
