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
def ADD : Binary<"add", !or(ShortABC, ShortABU3)>;
def AND : Binary<"and", ShortBBC>;
def OR  : Binary<"or", ShortBBC>;
def XOR : Binary<"xor", ShortBBC>;
}

def SUB  : Binary<"sub", !or(ShortABC, ShortABU3, ShortBBU5)>;
def RSUB : Binary<"rsub">;
def BIC  : Binary<"bic", ShortBBC>;

// b plus or minus c shifted left.
foreach Shift = 1...3 in {
def ADD # Shift : Binary<"add" # Shift, ShortBBC>;
def SUB # Shift : Binary<"sub" # Shift>;
}

def ASL : Binary<"asl", !or(ShortBBC, ShortABU3, ShortBBU5)>;
def ASR : Binary<"asr", !or(ShortBBC, ShortABU3, ShortBBU5)>;
def LSR : Binary<"lsr", !or(ShortBBC, ShortBBU5)>;
def ROR : Binary<"ror">;

def BSET  : Binary<"bset", ShortBBU5>;
def BCLR  : Binary<"bclr", ShortBBU5>;
def BXOR  : Binary<"bxor">;
def BMSK  : Binary<"bmsk", ShortBBU5>;
def BMSKN : Binary<"bmskn">;
// c holds the field's start, and from bit 5 its width less one.
def XBFU  : Binary<"xbfu">;

foreach Name = ["SEXB", "SEXH", "EXTB", "EXTH", "NOT", "NEG"] in
def Name : Unary<!tolower(Name), ShortBBC>;
} // CanSetZero = 1

let isCommutable = 1 in {
def MIN : Binary<"min">;
def MAX : Binary<"max">;
def SET_EQ : Binary<"seteq">;
def SET_NE : Binary<"setne">;
}
foreach Name = ["LT", "GE", "LE", "GT", "LO", "HS"] in
def SET_ # Name : Binary<"set" # !tolower(Name)>;

let SchedRW = [WriteMultiply], isCommutable = 1 in {
def MPY   : Binary<"mpy", ShortBBC>;
def MPYM  : Binary<"mpym">;
def MPYMU : Binary<"mpymu">;
def MPYW  : Binary<"mpyw", ShortBBC>;
def MPYUW : Binary<"mpyuw", ShortBBC>;
}

// ARCAccumulate.cpp makes these from multiplications and additions. MAC is
// for a sum of 32 bits, and MACD and MACDU are for one of 64. mac and macu also
// accumulate 64 bits, so only a destination pair needs the slower macd.
defm MAC   : Accumulate<"mac", "mac", [R58]>;
defm MPYD  : Accumulate<"mpyd", "mpyd", []>;
defm MPYDU : Accumulate<"mpydu", "mpydu", []>;
defm MACD  : Accumulate<"mac", "macd", [R58, R59]>;
defm MACDU : Accumulate<"macu", "macdu", [R58, R59]>;

let SchedRW = [WriteDivide] in
foreach Name = ["DIV", "DIVU", "REM", "REMU"] in
def Name : Binary<!tolower(Name)>;

def ABS : Unary<"abs", ShortBBC>;
def SWAPE : Unary<"swape">;
def FLS : Unary<"fls">;
def FFS : Unary<"ffs">;

let isMoveReg = 1, CanSetZero = 1 in
def MOV : ARCInst<(outs GPR:$a), (ins Src:$c, Guard:$cc), "mov$cc\t$a, $c",
                  FormMove>;
// The same for an immediate or a symbol.
let isMoveImm = 1, isReMaterializable = 1 in
def MOVI : ARCInst<(outs GPR:$a), (ins i32imm:$c, Guard:$cc), "mov$cc\t$a, $c",
                   FormMove>;

// The address of a stack object, until the frame is laid out.
let isReMaterializable = 1, isAsCheapAsAMove = 1 in
def FRAME_ADDRESS : Pseudo<(outs GPR:$a), (ins Address:$address)>;

//===----------------------------------------------------------------------===//
// Flags
//===----------------------------------------------------------------------===//

def CMP  : Compare<"cmp">;
def RCMP : Compare<"rcmp">;
def BTST : Compare<"btst", ShortBBU5>;
let isCommutable = 1 in
def TST  : Compare<"tst", ShortBBC>;

let isCommutable = 1 in {
def ADD_F : BinaryWithFlags<"add">;
def ADC_F : BinaryWithFlags<"adc", [CC]>;
}
def SUB_F : BinaryWithFlags<"sub">;
def SBC_F : BinaryWithFlags<"sbc", [CC]>;

let Uses = [CC] in {
let isCommutable = 1 in
def ADC : Binary<"adc">;
def SBC : Binary<"sbc">;
def RLC : Unary<"rlc">;

// Commuting it inverts the condition.
let Constraints = "$a = $otherwise", isCommutable = 1, isSelect = 1 in
def CMOV : ARCInst<(outs GPR:$a), (ins GPR:$otherwise, Src:$c, Suffix:$cc),
                   "mov$cc\t$a, $c", FormMove>;

// The conditional form of a binary opcode, until its registers are known.
let Constraints = "$a = $b" in
def CONDITIONAL : Pseudo<(outs GPR:$a),
                         (ins GPR:$b, Src:$c, Suffix:$cc, i32imm:$opcode)>;

// These two copy the flags, where they cannot be computed anew.
// The name status32 would clash with a program's symbol.
let SchedRW = [WriteAuxRead] in
def READ_FLAGS : ARCInst<(outs GPR:$a), (ins), "lr\t$a, [0xa]">;
}
let Defs = [CC] in
def WRITE_FLAGS : ARCInst<(outs), (ins GPR:$c), "flag\t$c">;

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

defm LD   : Load<"ld", 2>;
defm LDH  : Load<"ldh", 1>;
defm LDHX : Load<"ldh.x", 1>;
defm LDB  : Load<"ldb", 0>;
defm LDBX : Load<"ldb.x", 0>;

defm ST  : Store<"st", 2>;
defm STH : Store<"sth", 1>;
defm STB : Store<"stb", 0>;

// Copies words in a loop, where no call to memcpy can be made.
let usesCustomInserter = 1, mayLoad = 1, mayStore = 1, Defs = [CC] in
def COPY_WORDS : Pseudo<(outs), (ins GPR:$to, GPR:$from, GPR:$count)>;

let Uses = [SP], Defs = [SP], Size = 2 in {
let mayStore = 1 in {
def PUSH : ARCInst<(outs), (ins GPR:$b), "push_s\t$b">;
let SchedRW = [WriteFrame] in
def ENTER : ARCInst<(outs), (ins variable_ops), "enter_s">;
}
let mayLoad = 1, variadicOpsAreDefs = 1 in {
let SchedRW = [WriteLoad, WriteAlso] in
def POP : ARCInst<(outs GPR:$b), (ins), "pop_s\t$b">;
// Each restored register is a result, and so needs a SchedWrite.
let SchedRW = [WriteFrame] # !listsplat(WriteAlso, 15) in
def LEAVE : ARCInst<(outs), (ins variable_ops), "leave_s">;
let isReturn = 1, isTerminator = 1, isBarrier = 1 in
def LEAVE_RET : ARCInst<(outs), (ins variable_ops), "leave_s">;
}

let Size = 4, hasSideEffects = 1 in {
def ADJCALLSTACKDOWN : Pseudo<(outs), (ins i32imm:$size, i32imm:$unused)>;
def ADJCALLSTACKUP : Pseudo<(outs), (ins i32imm:$size, i32imm:$unused)>;
}
} // Uses = [SP], Defs = [SP]

//===----------------------------------------------------------------------===//
// Control
//===----------------------------------------------------------------------===//

let isTerminator = 1, isBranch = 1 in {
let isBarrier = 1 in {
def B : Jump<(ins Label:$target), "b\t$target">;
let isIndirectBranch = 1 in
def J : Jump<(ins GPR:$b), "j\t[$b]">;
}

let SchedRW = [WriteALU] in {
let Uses = [CC] in
def BCC : Jump<(ins Label:$target, Condition:$cc), "b$cc\t$target">;

// ARCBranchFinalize.cpp makes these from a comparison and a BCC.
def BRCC : Jump<(ins Label:$target, Condition:$cc, GPR:$b, Src:$c),
                "br$cc\t$b, $c, $target">;
def BBIT : Jump<(ins Label:$target, i32imm:$value, GPR:$b, Src:$c),
                "bbit$value\t$b, $c, $target">;
}
} // isTerminator = 1, isBranch = 1

let isCall = 1, Uses = [SP] in {
let Defs = [BLINK] in {
def BL : Jump<(ins i32imm:$callee), "bl\t$callee">;
def JL : Jump<(ins GPR:$b), "jl\t[$b]">;
}
let isReturn = 1, isTerminator = 1, isBarrier = 1 in {
def TAIL_B : Jump<(ins i32imm:$callee), "b\t$callee">;
def TAIL_J : Jump<(ins TailGPR:$b), "j\t[$b]">;
}
}

// Its operand is blink. That is marked undefined, as no pass tracks the return
// address as live up to here.
let isReturn = 1, isTerminator = 1, isBarrier = 1, hasPostISelHook = 1 in
def RET : Jump<(ins GPR:$b), "j_s\t[$b]", 2>;

// A zero-overhead loop runs from LP to the label that LOOP_END stands for.
// arc-loops makes both from a loop that ends in COUNT_DOWN and COUNT_TEST.
// Those are a plain sub and cmp, but opcodes of their own keep other passes
// from duplicating or merging them.
let isNotDuplicable = 1 in {
def COUNT_DOWN : ARCInst<(outs GPR:$a), (ins GPR:$b), "sub\t$a, $b, 1">;
def COUNT_TEST : Compare<"cmp">;
let Uses = [LP_COUNT], hasSideEffects = 1 in {
def LP : ARCInst<(outs), (ins i32imm:$end), "lp\t$end">;
// Its size is that of the nop_s that it may need.
let isTerminator = 1, isBranch = 1, Size = 2, SchedRW = [WriteAlso] in
def LOOP_END : Pseudo<(outs), (ins Label:$start, i32imm:$end)>;
}
}

let hasSideEffects = 1, Size = 2 in {
def NOP : ARCInst<(outs), (ins), "nop_s">;
let isTrap = 1 in
def TRAP : ARCInst<(outs), (ins), "trap_s\t5">; // As in GCC.
def BRK : ARCInst<(outs), (ins), "brk_s">;
}
