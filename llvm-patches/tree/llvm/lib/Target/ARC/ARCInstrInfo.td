//===-- ARCInstrInfo.td - ARC instructions -----------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The instructions of the base that the compiler emits.
//
//===----------------------------------------------------------------------===//

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

let CanSetZero = 1 in {
let isCommutable = 1 in {
def ADD : Binary<"add", 4, 0x00>;
def AND : Binary<"and", 4, 0x04>;
def OR  : Binary<"or", 4, 0x05>;
def XOR : Binary<"xor", 4, 0x07>;
}

def SUB  : Binary<"sub", 4, 0x02>;
def RSUB : Binary<"rsub", 4, 0x0E>;
def BIC  : Binary<"bic", 4, 0x06>;

// b plus or minus c shifted left.
foreach Shift = 1...3 in {
def ADD # Shift : Binary<"add" # Shift, 4, !add(0x13, Shift)>;
def SUB # Shift : Binary<"sub" # Shift, 4, !add(0x16, Shift)>;
}

def ASL : Binary<"asl", 5, 0x00>;
def LSR : Binary<"lsr", 5, 0x01>;
def ASR : Binary<"asr", 5, 0x02>;
def ROR : Binary<"ror", 5, 0x03>;

def BSET  : Binary<"bset", 4, 0x0F>;
def BCLR  : Binary<"bclr", 4, 0x10>;
def BXOR  : Binary<"bxor", 4, 0x12>;
def BMSK  : Binary<"bmsk", 4, 0x13>;
def BMSKN : Binary<"bmskn", 4, 0x2C>;
// c holds the field's start, and from bit 5 its width less one.
def XBFU  : Binary<"xbfu", 4, 0x2D>;

def SEXB : Unary<"sexb", 4, 0x05>;
def SEXH : Unary<"sexh", 4, 0x06>;
def EXTB : Unary<"extb", 4, 0x07>;
def EXTH : Unary<"exth", 4, 0x08>;
def NOT  : Unary<"not", 4, 0x0A>;
let Bits = RSUB.Bits, Layout = NegateLayout in
def NEG  : Unary<"neg", 4, 0>;
} // CanSetZero = 1

let isCommutable = 1 in {
def MAX : Binary<"max", 4, 0x08>;
def MIN : Binary<"min", 4, 0x09>;
def SET_EQ : Binary<"seteq", 4, 0x38>;
def SET_NE : Binary<"setne", 4, 0x39>;
}
def SET_LT : Binary<"setlt", 4, 0x3A>;
def SET_GE : Binary<"setge", 4, 0x3B>;
def SET_LO : Binary<"setlo", 4, 0x3C>;
def SET_HS : Binary<"seths", 4, 0x3D>;
def SET_LE : Binary<"setle", 4, 0x3E>;
def SET_GT : Binary<"setgt", 4, 0x3F>;

let SchedRW = [WriteMultiply], isCommutable = 1 in {
def MPY   : Product<"mpy", 4, 0x1A>;
def MPYM  : Product<"mpym", 4, 0x1B>;
def MPYMU : Product<"mpymu", 4, 0x1C>;
def MPYW  : Product<"mpyw", 4, 0x1E>;
def MPYUW : Product<"mpyuw", 4, 0x1F>;
}

// ARCAccumulate.cpp makes these from multiplications and additions. MAC is
// for a sum of 32 bits, and MACD and MACDU are for one of 64. mac and macu also
// accumulate 64 bits, so only a destination pair needs the slower macd.
def MAC_TO   : AccumulateTo<"mac", 0x0E, [R58]>;
def MACU_TO  : AccumulateTo<"macu", 0x0F, [R58, R59]>;
def MPYD_TO  : AccumulateTo<"mpyd", 0x18, []>;
def MPYDU_TO : AccumulateTo<"mpydu", 0x19, []>;
def MACD_TO  : AccumulateTo<"macd", 0x1A, [R58, R59]>;
def MACDU_TO : AccumulateTo<"macdu", 0x1B, [R58, R59]>;
def MAC   : Accumulate<MAC_TO, [R58]>;
def MPYD  : Accumulate<MPYD_TO, []>;
def MPYDU : Accumulate<MPYDU_TO, []>;
def MACD  : Accumulate<MAC_TO, [R58, R59]>;
def MACDU : Accumulate<MACU_TO, [R58, R59]>;

let SchedRW = [WriteDivide] in {
def DIV  : Product<"div", 5, 0x04>;
def DIVU : Product<"divu", 5, 0x05>;
def REM  : Product<"rem", 5, 0x08>;
def REMU : Product<"remu", 5, 0x09>;
}

def ABS   : Unary<"abs", 4, 0x09>;
def SWAPE : Unary<"swape", 5, 0x09>;
def FFS   : Unary<"ffs", 5, 0x12>;
def FLS   : Unary<"fls", 5, 0x13>;
def NORM  : Unary<"norm", 5, 0x01>;
def NORMH : Unary<"normh", 5, 0x08>;

let WrittenCondition = "operand(2)" in {
let isMoveReg = 1, CanSetZero = 1 in
def MOV : ARCInst<(outs GPR:$a), (ins Src:$c, Guard:$cc), FormMove>,
          Operation<"mov", TwoSources<4, 0x0A>.Bits, MoveLayout,
                    ["Result", "Plain"]>;
// The same for an immediate or a symbol.
let isMoveImm = 1, isReMaterializable = 1 in
def MOVI : Alias<MOV, (outs GPR:$a), (ins i32imm:$c, Guard:$cc), FormMove>;
}

// The address of a stack object, until the frame is laid out.
let isReMaterializable = 1, isAsCheapAsAMove = 1 in
def FRAME_ADDRESS : Pseudo<(outs GPR:$a), (ins Address:$address)>;

//===----------------------------------------------------------------------===//
// Flags
//===----------------------------------------------------------------------===//

def CMP  : Compare<"cmp", 0x0C>;
def RCMP : Compare<"rcmp", 0x0D>;
def BTST : Compare<"btst", 0x11>;
let isCommutable = 1 in
def TST  : Compare<"tst", 0x0B>;

let Uses = [CC] in {
let isCommutable = 1 in
def ADC : Binary<"adc", 4, 0x01>;
def SBC : Binary<"sbc", 4, 0x03>;
def RLC : Unary<"rlc", 4, 0x0B>;

// Commuting it inverts the condition.
let Constraints = "$a = $otherwise", isCommutable = 1, isSelect = 1,
    Written = ["operand(0)", "operand(2)"], WrittenCondition = "operand(3)" in
def CMOV : Alias<MOV, (outs GPR:$a),
                 (ins GPR:$otherwise, Src:$c, Condition:$cc), FormMove>;

// The conditional form of a binary opcode, until its registers are known.
let Constraints = "$a = $b" in
def CONDITIONAL : Pseudo<(outs GPR:$a),
                         (ins GPR:$b, Src:$c, Condition:$cc, i32imm:$opcode)>;
}

let isCommutable = 1 in {
def ADD_F : BinaryWithFlags<ADD>;
def ADC_F : BinaryWithFlags<ADC, [CC]>;
}
def SUB_F : BinaryWithFlags<SUB>;
def SBC_F : BinaryWithFlags<SBC, [CC]>;

let SchedRW = [WriteAuxRead] in
def LR : ARCInst<(outs GPR:$a), (ins Src:$c)>,
         Operation<"lr", TwoSources<4, 0x2A>.Bits, MoveLayout,
                   [LateResult, AuxAddress], "SetsFlags | Conditional">;
def SR : ARCInst<(outs), (ins Src:$b, Src:$c)>,
         Operation<"sr", TwoSources<4, 0x2B>.Bits, CompareLayout,
                   ["Plain", AuxAddress], "Conditional">;

// These two copy the flags, where they cannot be computed anew.
let Uses = [CC], SchedRW = [WriteAuxRead],
    Written = ["operand(0)", "number(0xA)"] in
def READ_FLAGS : Alias<LR, (outs GPR:$a), (ins)>;
let Defs = [CC] in
def WRITE_FLAGS : ARCInst<(outs), (ins GPR:$c)>,
                  Operation<"flag", TwoSources<4, 0x29>.Bits, FlagLayout,
                            ["Plain"]>;

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

def LD  : LoadOperation<"ld", 2, LoadWordLayout, "Extends">;
def LDH : LoadOperation<"ldh", 1, LoadHalfLayout>;
def LDB : LoadOperation<"ldb", 0, LoadByteLayout>;
let Suffixes = "Extends" in {
let WrittenAs = LDH in
def LDHX : Load<1>;
let WrittenAs = LDB in
def LDBX : Load<0>;
}
defm LD   : LoadModes<LD>;
defm LDH  : LoadModes<LDH>;
defm LDB  : LoadModes<LDB>;
defm LDHX : LoadModes<LDH, "Extends">;
defm LDBX : LoadModes<LDB, "Extends">;

defm ST  : Store<"st", 2, 0>;
defm STH : Store<"sth", 1, 2>;
defm STB : Store<"stb", 0, 1>;

// Copies words in a loop, where no call to memcpy can be made.
let usesCustomInserter = 1, mayLoad = 1, mayStore = 1, Defs = [CC] in
def COPY_WORDS : Pseudo<(outs), (ins GPR:$to, GPR:$from, GPR:$count)>;

let Uses = [SP], Defs = [SP] in {
let mayStore = 1 in {
def PUSH : ARCInst<(outs), (ins GPR:$b)>,
           Operation<"push", 0, NoLayout, ["Plain"]>;
let SchedRW = [WriteFrame] in
def ENTER : ARCInst<(outs), (ins variable_ops)>,
            Operation<"enter", 0, NoLayout, ["RegisterList"]>;
}
let mayLoad = 1, variadicOpsAreDefs = 1 in {
let SchedRW = [WriteLoad, WriteAlso] in
def POP : ARCInst<(outs GPR:$b), (ins)>,
          Operation<"pop", 0, NoLayout, ["Result"]>;
// Each restored register is a result, and so needs a SchedWrite.
let SchedRW = [WriteFrame] # !listsplat(WriteAlso, 15) in
def LEAVE : ARCInst<(outs), (ins variable_ops)>,
            Operation<"leave", 0, NoLayout, ["RegisterList"]>;
let isReturn = 1, isTerminator = 1, isBarrier = 1 in
def LEAVE_RET : Alias<LEAVE, (outs), (ins variable_ops)>;
}

let hasSideEffects = 1 in {
def ADJCALLSTACKDOWN : Pseudo<(outs), (ins i32imm:$size, i32imm:$unused)>;
def ADJCALLSTACKUP : Pseudo<(outs), (ins i32imm:$size, i32imm:$unused)>;
}
} // Uses = [SP], Defs = [SP]

//===----------------------------------------------------------------------===//
// Control
//===----------------------------------------------------------------------===//

class JumpTo<string Name, bits<6> Sub>
    : Jump<(ins GPR:$b)>,
      Operation<Name, TwoSources<4, Sub>.Bits, JumpLayout,
                ["JumpAddress | NoWindow"]>;

let isTerminator = 1, isBranch = 1 in {
let isBarrier = 1 in {
def B : Jump<(ins Label:$target)>, Operation<"b", 0, BranchLayout, ["Label"]>;
let isIndirectBranch = 1 in
def J : JumpTo<"j", 0x20>;
}

let SchedRW = [WriteALU] in {
let Uses = [CC], WrittenCondition = "operand(1)" in
def BCC : Jump<(ins Label:$target, Condition:$cc)>,
          Operation<"b", 0, BranchIfLayout, ["Label"]>;

// ARCBranchFinalize.cpp makes these from a comparison and a BCC.
let Written = ["operand(2)", "operand(3)", "operand(0)"] in {
let WrittenCondition = "operand(1)" in
def BRCC : Jump<(ins Label:$target, Condition:$cc, GPR:$b, Src:$c)>,
           Operation<"br", 0x08010000, CompareBranchLayout, Tested>;
// It is written as bbit0 or bbit1.
def BBIT : Jump<(ins Label:$target, i32imm:$value, GPR:$b, Src:$c)>;
}
}
} // isTerminator = 1, isBranch = 1

let isCall = 1, Uses = [SP] in {
let Defs = [BLINK] in {
def BL : Jump<(ins i32imm:$callee)>,
         Operation<"bl", 0x08000000, CallLayout, ["Label"]>;
def JL : JumpTo<"jl", 0x22>;
}
let isReturn = 1, isTerminator = 1, isBarrier = 1 in {
let WrittenAs = B in
def TAIL_B : Jump<(ins i32imm:$callee)>;
let WrittenAs = J in
def TAIL_J : Jump<(ins TailGPR:$b)>;
}
}

// Its operand is blink. That is marked undefined, as no pass tracks the return
// address as live up to here.
let isReturn = 1, isTerminator = 1, isBarrier = 1, hasPostISelHook = 1,
    WrittenAs = J in
def RET : Jump<(ins GPR:$b)>;

// For debug information, these stand for the delay slot before them. See
// ARCSlotDebugInfo.cpp.
let Size = 0, SchedRW = [WriteAlso], mayLoad = 1, mayStore = 1 in {
def CALL_SLOT : Pseudo<(outs), (ins)>;
let isTerminator = 1 in
def BRANCH_SLOT : Pseudo<(outs), (ins)>;
}

// A zero-overhead loop runs from LP to the label that LOOP_END stands for.
// arc-loops makes both from a loop that ends in COUNT_DOWN and COUNT_TEST.
// Those are a plain sub and cmp, but opcodes of their own keep other passes
// from duplicating or merging them.
let isNotDuplicable = 1 in {
let Written = ["operand(0)", "operand(1)", "number(1)"] in
def COUNT_DOWN : Alias<SUB, (outs GPR:$a), (ins GPR:$b)>;
let Defs = [CC] in
def COUNT_TEST : Alias<CMP, (outs), (ins Src:$b, Src:$c), FormCompare>;
let Uses = [LP_COUNT], hasSideEffects = 1 in {
def LP : ARCInst<(outs), (ins i32imm:$end)>,
         Operation<"lp", TwoSources<4, 0x28>.Bits, LoopLayout, ["Label"]>;
// Its size is that of the nop_s that it may need.
let isTerminator = 1, isBranch = 1, Size = 2, SchedRW = [WriteAlso] in
def LOOP_END : Pseudo<(outs), (ins Label:$start, i32imm:$end)>;
}
}

let hasSideEffects = 1 in {
// mov 0, 0
def NOP : Bare<"nop", !or(MOV.Bits, 0x06007000)>;
def BRK : Bare<"brk", NoResult<4, 0x05>.Bits>;
def TRAP_NUMBER : ARCInst<(outs), (ins i32imm:$number)>,
                  Operation<"trap", 0, NoLayout, ["Plain"]>;
// The number is GCC's.
let isTrap = 1, Written = ["number(5)"] in
def TRAP : Alias<TRAP_NUMBER, (outs), (ins)>;
}
