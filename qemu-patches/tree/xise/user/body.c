/*
 * Decode and check the body of a user's instruction
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/bswap.h"
#include "xise/user/body.h"

/*
 * The operands of each operation, with a letter for the width of each:
 *
 *   *  any                     1  1 bit        f  32 or 64 bits
 *   =  that of the first       8  8 bits       i  up to 64 bits
 *   "  that of the one before  w  32 bits      b  whole bytes
 *   <  at most the first's     t  no value, but a target
 */
static const char *const signatures[XISE_STEP_WIDE] = {
    [XISE_STEP_MOVE] = "**",
    [XISE_STEP_EXTEND] = "*<",
    [XISE_STEP_ADD ... XISE_STEP_XOR] = "*==",
    [XISE_STEP_EQ ... XISE_STEP_SLT] = "1*\"",
    [XISE_STEP_SELECT] = "*1==",
    [XISE_STEP_POPCOUNT ... XISE_STEP_REVERSE] = "*=",
    [XISE_STEP_BSWAP] = "b=",
    [XISE_STEP_LOAD ... XISE_STEP_STORE] = "*w",
    [XISE_STEP_COPY] = "www",
    [XISE_STEP_FILL] = "w8w",
    [XISE_STEP_ALLOCATE] = "wi",
    [XISE_STEP_JUMP] = "t",
    [XISE_STEP_BRANCH] = "1t",
    [XISE_STEP_CALL] = "*w",
    [XISE_STEP_RETURN] = "*",
    [XISE_STEP_TRAP] = "",
    [XISE_STEP_FADD ... XISE_STEP_FDIV] = "f==",
    [XISE_STEP_FEQ ... XISE_STEP_FLT] = "1f\"",
    [XISE_STEP_FSQRT] = "f=",
    [XISE_STEP_FCONVERT] = "ff",
    [XISE_STEP_FTOS ... XISE_STEP_FTOU] = "if",
    [XISE_STEP_STOF ... XISE_STEP_UTOF] = "fi",
};

static bool fits(char letter, const unsigned *widths, unsigned position)
{
    unsigned width = widths[position];

    switch (letter) {
    case '=':
        return width == widths[0];
    case '"':
        return width == widths[position - 1];
    case '<':
        return width <= widths[0];
    case '1':
        return width == 1;
    case '8':
        return width == 8;
    case 'w':
        return width == 32;
    case 'f':
        return width == 32 || width == 64;
    case 'i':
        return width <= 64;
    case 'b':
        return width % 8 == 0;
    default:
        return true;
    }
}

static uint64_t last_limb_mask(unsigned width)
{
    return UINT64_MAX >> (-width & 63);
}

/* @room is the number of limbs that the body's frames may still take. */
static void read_values(XiseReader *reader, XiseFunction *function,
                        unsigned *room)
{
    GArray *frame = g_array_new(false, true, sizeof(uint64_t));

    function->value_count = xise_read_count(reader);
    function->values = g_new0(XisePlace, function->value_count);
    for (unsigned i = 0; i < function->value_count; i++) {
        unsigned width = xise_read_number(reader, "a width", 1, XISE_MAX_WIDTH);
        XiseBytes content = xise_read_bytes(reader);
        unsigned first = frame->len, limbs = XISE_LIMBS(width);
        uint64_t *value;

        if (!xise_require(reader, content.size <= DIV_ROUND_UP(width, 8),
                          "a value has more bytes than its width") ||
            !xise_require(reader, limbs <= *room, "its values take more than "
                          "the limit of %u MiB", XISE_FRAME_MIB)) {
            break;
        }
        *room -= limbs;
        function->values[i] = (XisePlace){ first, width };
        g_array_set_size(frame, first + limbs);
        value = &g_array_index(frame, uint64_t, first);
        for (size_t at = 0; at < content.size; at++) {
            value[at / 8] |= (uint64_t)content.data[at] << at % 8 * 8;
        }
        value[limbs - 1] &= last_limb_mask(width);
    }
    g_array_set_size(frame, MAX(frame->len, 1));
    function->frame_limbs = frame->len;
    function->frame = (uint64_t *)g_array_free(frame, false);
}

static XisePlace read_operand(XiseReader *reader, const XiseFunction *function)
{
    uint32_t index = xise_read_number(reader, "an operand", 0, UINT32_MAX);

    return xise_require(reader, index < function->value_count,
                        "a step names the value %u, and its function has %u",
                        index, function->value_count)
           ? function->values[index] : (XisePlace){ 0 };
}

static void read_arguments(XiseReader *reader, XiseFunction *function,
                           XiseStep *call, unsigned count)
{
    call->b = function->arguments->len;
    call->c = count;
    while (count-- && !reader->problem) {
        XisePlace argument = read_operand(reader, function);

        g_array_append_val(function->arguments, argument);
    }
}

/* Cutting a value to 64 bits or fewer needs only its first limb. */
static bool is_wide(const XiseStep *step)
{
    return step->op <= XISE_STEP_BSWAP &&
           (step->d_width > 64 ||
            (step->a_width > 64 && step->op != XISE_STEP_MOVE));
}

static XiseStep read_step(XiseReader *reader, XiseFunction *function)
{
    XiseStepOp op = xise_read_number(reader, "an operation", 0,
                                     XISE_STEP_WIDE - 1);
    unsigned count = xise_read_count(reader);
    const char *letters = op == XISE_STEP_RETURN && !count ? ""
                                                           : signatures[op];
    unsigned fixed = strlen(letters);
    XiseStep step = { op, .operand_count = fixed };
    unsigned widths[ARRAY_SIZE(step.operand)] = { 0 };

    if (!xise_require(reader,
                      op == XISE_STEP_CALL ? count >= fixed : count == fixed,
                      "a step of the operation %u has %u operands", op,
                      count)) {
        return step;
    }
    for (unsigned i = 0; i < fixed; i++) {
        XisePlace place = { 0 };

        if (letters[i] == 't') {
            place.limb = xise_read_number(reader, "a target", 0,
                                          function->step_count - 1);
        } else {
            place = read_operand(reader, function);
        }
        step.operand[i] = place.limb;
        widths[i] = place.width;
        xise_require(reader, fits(letters[i], widths, i), "operand %u of the "
                     "operation %u cannot have %u bits", i + 1, op, widths[i]);
    }
    if (op == XISE_STEP_CALL) {
        read_arguments(reader, function, &step, count - fixed);
    }
    step.d_width = widths[0];
    step.a_width = widths[1];
    step.mask = last_limb_mask(step.d_width);
    if (is_wide(&step)) {
        step.wide_op = op;
        step.op = XISE_STEP_WIDE;
    }
    return step;
}

static void read_function(XiseReader *reader, XiseFunction *function,
                          unsigned *room)
{
    function->parameter_count =
        xise_read_number(reader, "the number of parameters", 0, UINT32_MAX);
    read_values(reader, function, room);
    xise_require(reader, function->parameter_count <= function->value_count,
                 "a function has more parameters than values");

    function->step_count = xise_read_count(reader);
    function->steps = g_new0(XiseStep, function->step_count + 1);
    function->arguments = g_array_new(false, false, sizeof(XisePlace));
    for (unsigned i = 0; i < function->step_count && !reader->problem; i++) {
        function->steps[i] = read_step(reader, function);
    }
    function->steps[function->step_count].op = XISE_STEP_TRAP;
}

void xise_read_body(XiseReader *reader, XiseBody *body, unsigned variable_count)
{
    unsigned room = XISE_FRAME_LIMBS, count;

    body->table_count = xise_read_number(reader, "the number of tables", 0,
                                         XISE_OBJECTS - variable_count);
    body->tables = g_new(XiseBytes, body->table_count);
    for (unsigned i = 0; i < body->table_count; i++) {
        XiseBytes table = xise_read_bytes(reader);

        xise_require(reader, table.size < XISE_OBJECT_SPACING,
                     "a table has %zu bytes, and the limit is %u", table.size,
                     XISE_OBJECT_SPACING - 1);
        body->tables[i] = (XiseBytes){
            g_memdup2(table.data, table.size), table.size
        };
    }

    count = xise_read_count(reader);
    xise_require(reader, count, "its body has no function");
    body->functions = g_new0(XiseFunction, count);
    while (body->function_count < count && !reader->problem) {
        read_function(reader, &body->functions[body->function_count++], &room);
    }
}

void xise_free_body(XiseBody *body)
{
    for (unsigned i = 0; i < body->table_count; i++) {
        g_free((void *)body->tables[i].data);
    }
    for (unsigned i = 0; i < body->function_count; i++) {
        g_free(body->functions[i].values);
        g_free(body->functions[i].frame);
        g_free(body->functions[i].steps);
        g_array_unref(body->functions[i].arguments);
    }
    g_free(body->tables);
    g_free(body->functions);
    *body = (XiseBody){ 0 };
}
