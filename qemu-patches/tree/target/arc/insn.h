/*
 * A decoded ARC instruction, the same for its 16-bit and 32-bit forms
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef ARC_INSN_H
#define ARC_INSN_H

#include "cpu.h"
#include "exec/memop.h"

/* Unless it says otherwise, an operation is a = b OP c, or a = OP c. */
typedef enum ArcOp {
    ARC_OP_NOP,

    ARC_OP_ADD,             /* c is shifted left by @scale */
    ARC_OP_SUB,             /* the same */
    ARC_OP_ADC,
    ARC_OP_SBC,
    ARC_OP_RSUB,
    ARC_OP_MAX,
    ARC_OP_MIN,
    ARC_OP_SET,             /* whether @test holds */
    ARC_OP_ABS,

    ARC_OP_MOV,
    ARC_OP_NOT,
    ARC_OP_AND,
    ARC_OP_OR,
    ARC_OP_BIC,
    ARC_OP_XOR,
    ARC_OP_BTST,
    ARC_OP_BSET,
    ARC_OP_BCLR,
    ARC_OP_BXOR,
    ARC_OP_BMSK,
    ARC_OP_BMSKN,
    ARC_OP_XBFU,
    ARC_OP_SEXB,
    ARC_OP_SEXH,
    ARC_OP_EXTB,
    ARC_OP_EXTH,
    ARC_OP_SWAP,
    ARC_OP_SWAPE,
    ARC_OP_LSL8,
    ARC_OP_LSL16,
    ARC_OP_LSR8,
    ARC_OP_LSR16,
    ARC_OP_ASR8,
    ARC_OP_ASR16,
    ARC_OP_ROL8,
    ARC_OP_ROR8,

    ARC_OP_ASL,
    ARC_OP_LSR,
    ARC_OP_ASR,
    ARC_OP_ROR,
    ARC_OP_ASL1,
    ARC_OP_LSR1,
    ARC_OP_ASR1,
    ARC_OP_ROR1,
    ARC_OP_ROL1,
    ARC_OP_RRC,
    ARC_OP_RLC,

    ARC_OP_NORM,
    ARC_OP_NORMH,
    ARC_OP_FFS,
    ARC_OP_FLS,

    /* These are unsigned unless @is_signed. */
    ARC_OP_MPY,
    ARC_OP_MPYM,
    ARC_OP_MPYW,
    ARC_OP_MAC,
    ARC_OP_MPYD,            /* a is a pair */
    ARC_OP_MACD,            /* a is a pair */
    ARC_OP_DIV,
    ARC_OP_REM,

    ARC_OP_LD,              /* a = [b + (c << @scale)] */
    ARC_OP_ST,              /* [b + (c << @scale)] = a */
    ARC_OP_LDI,             /* a = [ldi_base + 4 * c] */
    ARC_OP_EX,              /* a = [c], and [c] = b */
    ARC_OP_ENTER,
    ARC_OP_LEAVE,

    ARC_OP_LR,              /* a = aux[c] */
    ARC_OP_SR,              /* aux[c] = b */
    ARC_OP_AEX,             /* both */
    ARC_OP_FLAG,

    /* In a process, arc_decode() turns these into others. */
    ARC_OP_KFLAG,
    ARC_OP_CLRI,            /* a = the old level */
    ARC_OP_SETI,
    ARC_OP_SLEEP,
    ARC_OP_RTIE,
    ARC_OP_SWI,             /* c is its number */
    ARC_OP_TRAP,            /* the same */

    /* A unit's @operation.  a, b and c are D, S and T, if they are integers. */
    ARC_OP_APEX,            /* its op has compute() */
    ARC_OP_APEX_EXECUTE,    /* its op has execute(), and may fault */

    ARC_OP_B,               /* to @target */
    ARC_OP_BR,              /* to @target, if @test holds */
    ARC_OP_DBNZ,            /* a = b - 1, and to @target unless that is 0 */
    ARC_OP_J,               /* to c */
    ARC_OP_BI,              /* past the instruction by c << @scale */
    ARC_OP_JLI,             /* to jli_base + 4 * c */
    ARC_OP_EI,              /* one instruction at ei_base + 4 * c */
    ARC_OP_LP,              /* a loop that ends at @target */
    ARC_OP_SYSCALL,         /* only in a process */
    ARC_OP_BREAKPOINT,
} ArcOp;

/* A condition on the flags, as it is encoded. */
typedef enum ArcCondition {
    ARC_AL, ARC_EQ, ARC_NE, ARC_PL, ARC_MI, ARC_CS, ARC_CC, ARC_VS,
    ARC_VC, ARC_GT, ARC_GE, ARC_LT, ARC_LE, ARC_HI, ARC_LS, ARC_PNZ,
} ArcCondition;

/* A comparison of b with c.  The first eight are as setCC encodes them. */
typedef enum ArcTest {
    ARC_TEST_EQ, ARC_TEST_NE, ARC_TEST_LT, ARC_TEST_GE,
    ARC_TEST_LO, ARC_TEST_HS, ARC_TEST_LE, ARC_TEST_GT,
    ARC_TEST_BIT0, ARC_TEST_BIT1,
} ArcTest;

/* What an access does with its base register, as it is encoded. */
typedef enum ArcAddressing {
    ARC_OFFSET,
    ARC_UPDATE_BEFORE,      /* .aw */
    ARC_UPDATE_AFTER,       /* .ab */
    ARC_SCALED,             /* .as */
} ArcAddressing;

typedef enum ArcOperandKind {
    ARC_OPERAND_NONE,       /* as a source 0; as a destination, dropped */
    ARC_OPERAND_REGISTER,
    ARC_OPERAND_CONSTANT,
    ARC_OPERAND_LIMM,
    ARC_OPERAND_WINDOW,
} ArcOperandKind;

typedef struct ArcOperand {
    ArcOperandKind kind;
    uint32_t value;         /* the register, the constant or the window */
} ArcOperand;

/* The registers of enter_s and leave_s, from the lowest address up. */
typedef struct ArcFrame {
    bool blink;
    uint8_t saved;          /* how many, from r13 on */
    bool fp;
    bool returns;
} ArcFrame;

typedef struct ArcInsn {
    uint32_t pc;
    unsigned length;        /* with the long immediate */
    bool has_limm;
    uint32_t limm;

    ArcOp op;
    ArcOperand a, b, c;
    ArcCondition condition;
    bool sets_flags;
    bool is_signed;
    unsigned scale;
    ArcTest test;

    MemOp size;
    ArcAddressing addressing;
    ArcFrame frame;

    XiseOperation operation;    /* with 0 for its integer operands */
    ArcOperand encoded[3];      /* its a, b and c as they are written */

    uint32_t target;
    bool is_delayed;
    bool links;

    ArcRefusal refusal;
    uint32_t refused_number;
} ArcInsn;

static inline bool arc_is_short(uint16_t first_half)
{
    return first_half >= 0x4000;
}

/*
 * Decode all but the long immediate's value, and find out whether the
 * instruction is legal.  A 16-bit @opcode is in the high half.
 */
ArcInsn arc_decode(const ArcCPU *cpu, uint32_t pc, uint32_t opcode,
                   bool in_slot);

/* Its parts for each size.  They return false for a reserved encoding. */
bool arc_decode16(ArcInsn *insn, uint16_t opcode);
bool arc_decode32(ArcInsn *insn, uint32_t opcode);

/* If there are several reasons, the first is kept. */
static inline void arc_mark_illegal(ArcInsn *insn, ArcRefusal reason,
                                    uint32_t number)
{
    if (insn->refusal == ARC_LEGAL) {
        insn->refusal = reason;
        insn->refused_number = number;
    }
}

static inline ArcOperand arc_constant(uint32_t value)
{
    return (ArcOperand){ ARC_OPERAND_CONSTANT, value };
}

static inline ArcOperand arc_destination(unsigned reg)
{
    return (ArcOperand){
        reg == ARC_LIMM ? ARC_OPERAND_NONE : ARC_OPERAND_REGISTER, reg
    };
}

static inline ArcOperand arc_source(const ArcInsn *insn, unsigned reg)
{
    if (reg == ARC_PCL) {
        return arc_constant(arc_pcl(insn->pc));
    }
    return (ArcOperand){
        reg == ARC_LIMM ? ARC_OPERAND_LIMM : ARC_OPERAND_REGISTER, reg
    };
}

static inline bool arc_is_window(ArcOperand operand)
{
    return operand.kind == ARC_OPERAND_WINDOW;
}

static inline bool arc_has_window(const ArcInsn *insn)
{
    return arc_is_window(insn->a) || arc_is_window(insn->b) ||
           arc_is_window(insn->c);
}

static inline bool arc_updates_base(const ArcInsn *insn)
{
    return insn->addressing == ARC_UPDATE_BEFORE ||
           insn->addressing == ARC_UPDATE_AFTER;
}

static inline bool arc_writes_pair(const ArcInsn *insn)
{
    return insn->op == ARC_OP_MPYD || insn->op == ARC_OP_MACD;
}

static inline unsigned arc_frame_words(ArcFrame frame)
{
    return frame.blink + frame.saved + frame.fp;
}

/* The register that has the frame's word @index. */
static inline unsigned arc_frame_register(ArcFrame frame, unsigned index)
{
    if (frame.blink && index == 0) {
        return ARC_BLINK;
    }
    index -= frame.blink;
    return index < frame.saved ? ARC_FIRST_SAVED + index : ARC_FP;
}

/* For the fields of both decoders. */
static inline int times_2(ArcInsn *insn, int field)
{
    return field * 2;
}

static inline int times_4(ArcInsn *insn, int field)
{
    return field * 4;
}

#endif
