/*
 * The body of a user's instruction, decoded for the interpreter
 *
 * A call of a function has a frame of 64-bit limbs, which holds its values.  A
 * value starts at a limb, has its lowest bits there, and is padded with zeros.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_USER_BODY_H
#define XISE_USER_BODY_H

#include "xise/user/reader.h"

#define XISE_MAX_WIDTH  65536
#define XISE_LIMBS(WIDTH) DIV_ROUND_UP(WIDTH, 64)

/* The limit on the frames of a body's functions, and on those of its calls. */
#define XISE_FRAME_MIB      64
#define XISE_FRAME_LIMBS    (XISE_FRAME_MIB << 17)

/* The body's own objects: variables, tables and what it allocates. */
#define XISE_FIRST_OBJECT   0xf8000000u
#define XISE_OBJECT_SPACING 0x10000
#define XISE_OBJECTS        2048

/* The operations, by their numbers in the note. */
typedef enum XiseStepOp {
    XISE_STEP_MOVE, XISE_STEP_EXTEND,
    XISE_STEP_ADD, XISE_STEP_SUB, XISE_STEP_MUL,
    XISE_STEP_UDIV, XISE_STEP_UREM, XISE_STEP_SDIV, XISE_STEP_SREM,
    XISE_STEP_SHL, XISE_STEP_LSHR, XISE_STEP_ASHR,
    XISE_STEP_AND, XISE_STEP_OR, XISE_STEP_XOR,
    XISE_STEP_EQ, XISE_STEP_ULT, XISE_STEP_SLT, XISE_STEP_SELECT,
    XISE_STEP_POPCOUNT, XISE_STEP_CLZ, XISE_STEP_REVERSE, XISE_STEP_BSWAP,

    XISE_STEP_LOAD, XISE_STEP_STORE, XISE_STEP_COPY, XISE_STEP_FILL,
    XISE_STEP_ALLOCATE,
    XISE_STEP_JUMP, XISE_STEP_BRANCH, XISE_STEP_CALL, XISE_STEP_RETURN,
    XISE_STEP_TRAP,

    XISE_STEP_FADD, XISE_STEP_FSUB, XISE_STEP_FMUL, XISE_STEP_FDIV,
    XISE_STEP_FEQ, XISE_STEP_FLT, XISE_STEP_FSQRT, XISE_STEP_FCONVERT,
    XISE_STEP_FTOS, XISE_STEP_FTOU, XISE_STEP_STOF, XISE_STEP_UTOF,

    /* Not in notes: one of those up to bswap, on more than 64 bits. */
    XISE_STEP_WIDE,
} XiseStepOp;

/* Where a value is in its function's frame. */
typedef struct XisePlace {
    uint32_t limb;
    uint32_t width;
} XisePlace;

typedef struct XiseStep {
    uint8_t op;             /* a XiseStepOp */
    uint8_t wide_op;        /* that of the note, if @op is XISE_STEP_WIDE */
    uint8_t operand_count;  /* without a call's arguments */

    /*
     * The operands in the note's order: a value's first limb, or a target's
     * index.  An absent one is 0.  A call has @c arguments, from index @b of
     * its function's.
     */
    union {
        struct {
            uint32_t d, a, b, c;
        };
        uint32_t operand[4];
    };
    uint32_t d_width, a_width;
    uint64_t mask;          /* of the bits in d's last limb */
} XiseStep;

typedef struct XiseFunction {
    unsigned parameter_count;
    XisePlace *values;
    unsigned value_count;

    /* What a call's frame starts as.  It has at least one limb. */
    uint64_t *frame;
    unsigned frame_limbs;

    /* A trap follows the note's steps, so that nothing runs past the end. */
    XiseStep *steps;
    unsigned step_count;
    GArray *arguments;      /* of XisePlace, for all its calls */
} XiseFunction;

typedef struct XiseBody {
    XiseBytes *tables;
    unsigned table_count;
    /* The first is the instruction. */
    XiseFunction *functions;
    unsigned function_count;
} XiseBody;

/*
 * Unless @reader has a problem afterwards, every index and width in @body is
 * valid.  The body keeps no pointer into the note.
 */
void xise_read_body(XiseReader *reader, XiseBody *body,
                    unsigned variable_count);
void xise_free_body(XiseBody *body);

#endif
