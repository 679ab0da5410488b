/*
 * xcrf: a file of 128-bit registers, with arithmetic on them
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/access.h"
#include "xise/observer/track.h"
#include "xise/unit.h"
#include "exec/cpu_ldst.h"

#define TOP_LANE (XISE_CRF_LANES - 1)

/* The table of crf.lut fills the registers from this one on. */
#define FIRST_OF_TABLE 16

enum { FLAGS, FILE_OF_C, HI, LO };

static XiseRegisterSet registers[] = {
    [FLAGS] = {
        XISE_REGISTER("crfflags", crf.carry), .csr = 0x830, .zero_bits = ~1
    },
    [FILE_OF_C] = { XISE_REGISTER_ARRAY("c", crf.reg) },
    [HI] = { XISE_REGISTER("hi", crf.hi) },
    [LO] = { XISE_REGISTER("lo", crf.lo), .timed_as = &registers[HI] },
    { }
};

XiseRegisterSet *const xise_crf_file = &registers[FILE_OF_C];

enum { ROW_CRF, ROW_MUL, ROW_LD, ROW_ST };

static XiseRow rows[] = {
    [ROW_CRF] = { "crf", XISE_ON_EVERY_CORE(1, 1) },
    [ROW_MUL] = { "crf.mul", XISE_ON_EVERY_CORE(15, 15) },
    [ROW_LD] = {
        "crf.ld", { { 2, 2 }, { 1, 2 }, { 1, 2 } }, .accesses_memory = true
    },
    [ROW_ST] = {
        "crf.st", { { 2, 2 }, { 1, 1 }, { 1, 1 } }, .accesses_memory = true
    },
    { }
};

enum { UNALIGNED };

static XiseParameter parameters[] = {
    [UNALIGNED] = { "crf-unaligned", .standard = 1, .most = UINT16_MAX },
    { }
};

/* *** Arithmetic *** */

/* C:cd = cs + ct, plus C if the instruction reads that */
static uint32_t add(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    XiseCrf *crf = &xise->crf;
    uint64_t sum = xise_op(o)->reads ? crf->carry : 0;

    for (int i = 0; i < XISE_CRF_LANES; i++) {
        sum += (uint64_t)crf->reg[o.s].lane[i] + crf->reg[o.t].lane[i];
        crf->reg[o.d].lane[i] = sum;
        sum >>= 32;
    }
    crf->carry = sum;
    return 0;
}

/* cd = cs - ct, minus C if the instruction reads that; C = the borrow */
static uint32_t sub(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    XiseCrf *crf = &xise->crf;
    uint32_t borrow = xise_op(o)->reads ? crf->carry : 0;

    for (int i = 0; i < XISE_CRF_LANES; i++) {
        uint64_t difference = (uint64_t)crf->reg[o.s].lane[i] -
                              crf->reg[o.t].lane[i] - borrow;

        crf->reg[o.d].lane[i] = difference;
        borrow = difference >> 63;
    }
    crf->carry = borrow;
    return 0;
}

/* cd = cs > ct, unsigned */
static uint32_t cmp(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    XiseWide *reg = xise->crf.reg;
    int i = TOP_LANE;

    while (i > 0 && reg[o.s].lane[i] == reg[o.t].lane[i]) {
        i--;
    }
    reg[o.d] = (XiseWide){ { reg[o.s].lane[i] > reg[o.t].lane[i] } };
    return 0;
}

/* HI:LO = cs * ct */
static uint32_t mul(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    XiseCrf *crf = &xise->crf;
    const XiseWide a = crf->reg[o.s], b = crf->reg[o.t];
    uint32_t product[2 * XISE_CRF_LANES] = { 0 };

    for (int i = 0; i < XISE_CRF_LANES; i++) {
        uint64_t sum = 0;

        for (int j = 0; j < XISE_CRF_LANES; j++) {
            sum += (uint64_t)a.lane[i] * b.lane[j] + product[i + j];
            product[i + j] = sum;
            sum >>= 32;
        }
        product[i + XISE_CRF_LANES] = sum;
    }
    memcpy(&crf->lo, product, sizeof(XiseWide));
    memcpy(&crf->hi, product + XISE_CRF_LANES, sizeof(XiseWide));
    return 0;
}

/* *** Shifts and moves *** */

/* cd = cs[126:0] : ct[127] */
static uint32_t shl(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    XiseWide *reg = xise->crf.reg;
    uint32_t below = reg[o.t].lane[TOP_LANE];

    for (int i = 0; i <= TOP_LANE; i++) {
        uint32_t lane = reg[o.s].lane[i];

        reg[o.d].lane[i] = lane << 1 | below >> 31;
        below = lane;
    }
    return 0;
}

/* cd = ct[0] : cs[127:1] */
static uint32_t shr(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    XiseWide *reg = xise->crf.reg;
    uint32_t above = reg[o.t].lane[0];

    for (int i = TOP_LANE; i >= 0; i--) {
        uint32_t lane = reg[o.s].lane[i];

        reg[o.d].lane[i] = above << 31 | lane >> 1;
        above = lane;
    }
    return 0;
}

/* cd = HI or LO, whichever the instruction reads */
static uint32_t mf(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    const XiseWide *half = xise_register_in(xise, xise_op(o)->reads, 0);

    xise->crf.reg[o.d] = *half;
    return 0;
}

/* HI or LO = cs, whichever the instruction writes */
static uint32_t mt(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    XiseWide *half = xise_register_in(xise, xise_op(o)->writes, 0);

    *half = xise->crf.reg[o.s];
    return 0;
}

static uint32_t mv(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    xise->crf.reg[o.d] = xise->crf.reg[o.s];
    return 0;
}

static uint32_t sel(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    xise->crf.reg[o.d] = xise->crf.reg[xise->crf.carry ? o.s : o.t];
    return 0;
}

static uint32_t zext(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    xise->crf.reg[o.d] = (XiseWide){ { s } };
    return 0;
}

static uint32_t ins(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    xise->crf.reg[o.d].lane[o.imm] = s;
    return 0;
}

static uint32_t ext(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    return xise->crf.reg[o.s].lane[o.imm];
}

/* Byte s[7:0] of the table */
static uint32_t lut(XiseState *xise, XiseOperation o, uint32_t s, uint32_t t)
{
    const XiseWide *row = &xise->crf.reg[FIRST_OF_TABLE + s % 256 / 16];

    return (uint8_t)(row->lane[s % 16 / 4] >> 8 * (s % 4));
}

/* crf.lut waits for the whole table, so that its time hides the index. */
static void wait_for_table(XiseState *xise, const XiseOp *op)
{
    for (int i = FIRST_OF_TABLE; i < XISE_CRF_REGS; i++) {
        xise_timing_wait(&xise->timing, registers[FILE_OF_C].slot + i);
    }
}

/* *** Loads and stores.  One that faults changes no register or memory. *** */

static void begin_access(CPUArchState *env, XiseOperation o, uint64_t address,
                         MMUAccessType type, uintptr_t ra)
{
    XiseAccess *access = xise_begin_access(env, o, XISE_S, address);

    access->role = type == MMU_DATA_LOAD ? "the source" : "the destination";
    access->bytes = sizeof(XiseWide);
    access->alignment = 4;
    xise_check_alignment(env, address, 4, type, ra);
}

/* The bus has 128 bits, so any other alignment takes a second access. */
static void count_access(XiseTiming *timing, uint64_t address, unsigned dest)
{
    const XiseCore *core = timing->core;

    if (address % sizeof(XiseWide) && core) {
        xise_timing_delay(timing, dest,
                          xise_parameter(core, &parameters[UNALIGNED]) +
                          core->parameter[XISE_WAIT_STATES]);
    }
}

static bool load(CPUArchState *env, XiseOperation o, uint64_t *address,
                 uintptr_t ra)
{
    uint64_t at = address[XISE_S];
    XiseWide value;

    begin_access(env, o, at, MMU_DATA_LOAD, ra);
    for (int i = 0; i < XISE_CRF_LANES; i++) {
        value.lane[i] = cpu_ldl_le_data_ra(env, at + 4 * i, ra);
    }
    env->xise.crf.reg[o.d] = value;
    count_access(&env->xise.timing, at, registers[FILE_OF_C].slot + o.d);
    return true;
}

static bool store(CPUArchState *env, XiseOperation o, uint64_t *address,
                  uintptr_t ra)
{
    uint64_t at = address[XISE_S];

    begin_access(env, o, at, MMU_DATA_STORE, ra);
    xise_check_access(env, at, sizeof(XiseWide), MMU_DATA_STORE, ra);
    for (int i = 0; i < XISE_CRF_LANES; i++) {
        cpu_stl_le_data_ra(env, at + 4 * i, env->xise.crf.reg[o.t].lane[i], ra);
    }
    count_access(&env->xise.timing, at, XISE_REG_NONE);
    return true;
}

/* *** Secrets *** */

static XiseCrf *const secret = &xise_secrets.xise.crf;

static bool sources_are_secret(XiseOperation o)
{
    return xise_any_secret(secret->reg[o.s].lane, XISE_CRF_LANES) ||
           xise_any_secret(secret->reg[o.t].lane, XISE_CRF_LANES);
}

static XiseWide all_bits_if(bool is_secret)
{
    XiseWide wide;

    xise_fill_secret(wide.lane, XISE_CRF_LANES, is_secret);
    return wide;
}

static uint32_t set_secret(XiseWide *place, XiseWide bits)
{
    *place = bits;
    xise_track_write(place);
    return 0;
}

/* Through the carries, a secret bit reaches all higher bits and C. */
static uint32_t track_carries(XiseOperation o, XiseWide a, XiseWide b)
{
    uint32_t carry = xise_op(o)->reads && secret->carry;

    for (int i = 0; i < XISE_CRF_LANES; i++) {
        a.lane[i] = xise_secret_upward(a.lane[i] | b.lane[i] | carry);
        carry = a.lane[i] != 0;
    }
    xise_track_word(&secret->carry, carry);
    return set_secret(&secret->reg[o.d], a);
}

static uint32_t track_add(const XiseState *xise, XiseOperation o,
                          const XiseValue *integer)
{
    return track_carries(o, secret->reg[o.s], secret->reg[o.t]);
}

/* A register minus itself does not depend on its value. */
static uint32_t track_sub(const XiseState *xise, XiseOperation o,
                          const XiseValue *integer)
{
    return o.s == o.t ? track_carries(o, all_bits_if(false), all_bits_if(false))
                      : track_add(xise, o, integer);
}

static uint32_t track_cmp(const XiseState *xise, XiseOperation o,
                          const XiseValue *integer)
{
    XiseWide result = { { sources_are_secret(o) } };

    return set_secret(&secret->reg[o.d], result);
}

static uint32_t track_mul(const XiseState *xise, XiseOperation o,
                          const XiseValue *integer)
{
    set_secret(&secret->hi, all_bits_if(sources_are_secret(o)));
    return set_secret(&secret->lo, secret->hi);
}

static uint32_t track_sel(const XiseState *xise, XiseOperation o,
                          const XiseValue *integer)
{
    return set_secret(&secret->reg[o.d],
                      secret->carry ? all_bits_if(true)
                                    : secret->reg[xise->crf.carry ? o.s : o.t]);
}

/* A secret index makes the byte secret, but is no leak. */
static uint32_t track_lut(const XiseState *xise, XiseOperation o,
                          const XiseValue *integer)
{
    XiseValue index = integer[XISE_S];

    return (uint8_t)index.secret ? UINT8_MAX
                                 : lut(&xise_secrets.xise, o, index.bits, 0);
}

static uint32_t track_load(const XiseState *xise, XiseOperation o,
                           const XiseValue *integer)
{
    xise_track_load_words(xise_sum(integer[XISE_S], xise_public(o.imm)),
                          secret->reg[o.d].lane, XISE_CRF_LANES);
    xise_track_write(&secret->reg[o.d]);
    return 0;
}

static uint32_t track_store(const XiseState *xise, XiseOperation o,
                            const XiseValue *integer)
{
    xise_track_store_words(xise_sum(integer[XISE_S], xise_public(o.imm)),
                           secret->reg[o.t].lane, XISE_CRF_LANES);
    return 0;
}

/* *** The instructions *** */

/* What an operand names: a CRF register or an integer register. */
#define C (&registers[FILE_OF_C])
#define X XISE_INTEGER

/* The name, both encodings, the row, and the operands D, S and T. */
#define OP(NAME, FUNCT3, FUNCT7, SUB_OPCODE, ROW, ...)                  \
    .name = NAME, .riscv = XISE_CUSTOM(2, FUNCT3, FUNCT7),              \
    .apex = { XISE_APEX_3OP, SUB_OPCODE },                              \
    .row = &rows[ROW], .operand = { __VA_ARGS__ }

#define WITH_LANE \
    .immediate = XISE_IMM_INDEX, .index_name = "lane", \
    .index_count = XISE_CRF_LANES

static XiseOp ops[] = {
    { OP("crf.add",  0, 0,  0x10, ROW_CRF, C, C, C),
      .writes = &registers[FLAGS],
      .compute = add, .track = track_add },
    { OP("crf.addc", 0, 1,  0x11, ROW_CRF, C, C, C),
      .reads = &registers[FLAGS], .writes = &registers[FLAGS],
      .compute = add, .track = track_add },
    { OP("crf.sub",  0, 2,  0x12, ROW_CRF, C, C, C),
      .writes = &registers[FLAGS],
      .compute = sub, .track = track_sub },
    { OP("crf.subb", 0, 3,  0x13, ROW_CRF, C, C, C),
      .reads = &registers[FLAGS], .writes = &registers[FLAGS],
      .compute = sub, .track = track_sub },
    { OP("crf.cmp",  0, 4,  0x14, ROW_CRF, C, C, C),
      .compute = cmp, .track = track_cmp },
    { OP("crf.shl",  0, 5,  0x15, ROW_CRF, C, C, C),
      .compute = shl, .track = xise_track_move },
    { OP("crf.shr",  0, 6,  0x16, ROW_CRF, C, C, C),
      .compute = shr, .track = xise_track_move },
    { OP("crf.mul",  0, 7,  0x17, ROW_MUL, NULL, C, C),
      .writes = &registers[HI],
      .compute = mul, .track = track_mul },
    { OP("crf.mfhi", 0, 8,  0x18, ROW_CRF, C), .reads = &registers[HI],
      .compute = mf, .track = xise_track_move },
    { OP("crf.mflo", 0, 9,  0x19, ROW_CRF, C), .reads = &registers[LO],
      .compute = mf, .track = xise_track_move },
    { OP("crf.mv",   0, 10, 0x1a, ROW_CRF, C, C),
      .compute = mv, .track = xise_track_move },
    { OP("crf.sel",  0, 11, 0x1b, ROW_CRF, C, C, C), .reads = &registers[FLAGS],
      .compute = sel, .track = track_sel },
    { OP("crf.lut",  0, 12, 0x1c, ROW_CRF, X, X), .wait = wait_for_table,
      .compute = lut, .track = track_lut },
    { OP("crf.zext", 0, 13, 0x1d, ROW_CRF, C, X),
      .compute = zext, .track = xise_track_move },
    { OP("crf.mthi", 0, 14, 0x1e, ROW_CRF, NULL, C), .writes = &registers[HI],
      .compute = mt, .track = xise_track_move },
    { OP("crf.mtlo", 0, 15, 0x1f, ROW_CRF, NULL, C), .writes = &registers[LO],
      .compute = mt, .track = xise_track_move },
    { OP("crf.ld",   1, 0,  0x20, ROW_LD, C, X), .immediate = XISE_IMM_OFFSET,
      .execute = load, .track = track_load },
    { OP("crf.st",   2, 0,  0x21, ROW_ST, NULL, X, C),
      .immediate = XISE_IMM_OFFSET,
      .execute = store, .track = track_store },
    { OP("crf.ins",  3, 0,  0x22, ROW_CRF, C, X), WITH_LANE,
      .use_of_d = XISE_UPDATES_D,
      .compute = ins, .track = xise_track_move },
    { OP("crf.ext",  4, 0,  0x23, ROW_CRF, X, C), WITH_LANE,
      .compute = ext, .track = xise_track_move },
    { }
};

XiseUnit xise_crf_unit = {
    .name = "xcrf",
    .targets = XISE_RV32 | XISE_ARC,
    .registers = registers,
    .rows = rows,
    .parameters = parameters,
    .ops = ops,
};
