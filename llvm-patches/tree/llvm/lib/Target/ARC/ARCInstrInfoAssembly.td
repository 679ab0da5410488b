//===-- ARCInstrInfoAssembly.td - For assembly only --------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The instructions of the base that the compiler never selects, other than as
// the builtins of ARCInstrInfoBoard.td.
//
//===----------------------------------------------------------------------===//

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

let SchedRW = [WriteMultiply] in
def MPYU : Product<"mpyu", 4, 0x1D>;

def ASL_ONCE : Unary<"asl", 4, 0x00>;
def ASR_ONCE : Unary<"asr", 4, 0x01>;
def LSR_ONCE : Unary<"lsr", 4, 0x02>;
def ROR_ONCE : Unary<"ror", 4, 0x03>;
def ROL_ONCE : Unary<"rol", 4, 0x0D>;
let Uses = [CC] in
def RRC : Unary<"rrc", 4, 0x04>;

def SWAP  : Unary<"swap", 5, 0x00>;
def LSL16 : Unary<"lsl16", 5, 0x0A>;
def LSR16 : Unary<"lsr16", 5, 0x0B>;
def ASR16 : Unary<"asr16", 5, 0x0C>;
def ASR8  : Unary<"asr8", 5, 0x0D>;
def LSR8  : Unary<"lsr8", 5, 0x0E>;
def LSL8  : Unary<"lsl8", 5, 0x0F>;
def ROL8  : Unary<"rol8", 5, 0x10>;
def ROR8  : Unary<"ror8", 5, 0x11>;

//===----------------------------------------------------------------------===//
// Memory and auxiliary registers
//===----------------------------------------------------------------------===//

class Fetch<string Name, bits<32> Own, Layout L, string From, string Without = "0">
    : ARCInst<(outs GPR:$a), (ins Src:$c)>,
      Operation<Name, Own, L, [LateResult, From], Without>;

let mayLoad = 1, SchedRW = [WriteLoad] in {
def LDI : Fetch<"ldi", TwoSources<4, 0x26>.Bits, MoveLayout, Base, "SetsFlags">;
def LLOCK : Fetch<"llock", OneSource<4, 0x10>.Bits, LockLayout, Base>;
let mayStore = 1 in {
def EX : Fetch<"ex", OneSource<4, 0x0C>.Bits, ExchangeLayout, Base>;
def SCOND : ARCInst<(outs), (ins Src:$b, Src:$c)>,
            Operation<"scond", OneSource<4, 0x11>.Bits, ExchangeLayout,
                      ["Plain", Base]>;
}
def PREFETCH : ARCInst<(outs), (ins Address:$address)>,
               Operation<"prefetch", 0, PrefetchLayout, [Base, Offset]>;
def PREALLOC : ARCInst<(outs), (ins Address:$address)>,
               Operation<"prealloc", 0, PreallocateLayout, [Base, Offset]>;
}

let SchedRW = [WriteAuxRead] in
def AEX : Fetch<"aex", TwoSources<4, 0x27>.Bits, CompareLayout, AuxAddress>;

//===----------------------------------------------------------------------===//
// Control
//===----------------------------------------------------------------------===//

let isBranch = 1, isTerminator = 1 in {
let SchedRW = [WriteALU] in {
foreach Value = [0, 1] in
def BBIT # Value : Jump<(ins Src:$b, Src:$c, Label:$target)>,
                   Operation<"bbit" # Value, !or(0x08010006, Value),
                             BitBranchLayout, Tested>;
def DBNZ : Jump<(ins GPR:$b, Label:$target)>,
           Operation<"dbnz", TwoSources<4, 0x0C>.Bits, CountLayout,
                     [LateResult, "Label"]>;
}
let isIndirectBranch = 1, isBarrier = 1 in {
def BI : Jump<(ins Src:$c)>,
         Operation<"bi", TwoSources<4, 0x24>.Bits, IndexLayout, [Base]>;
def BIH : Jump<(ins Src:$c)>,
          Operation<"bih", TwoSources<4, 0x25>.Bits, IndexLayout, [Base]>;
}
}

let isCall = 1 in {
let Defs = [BLINK] in
def JLI : Jump<(ins i32imm:$index)>, Operation<"jli", 0, NoLayout, ["Plain"]>;
def EI : Jump<(ins i32imm:$index)>, Operation<"ei", 0, NoLayout, ["Plain"]>;
}

class Control<string Name, bits<6> Sub, Layout L = ControlLayout>
    : ARCInst<(outs), (ins Src:$c)>,
      Operation<Name, NoResult<4, Sub>.Bits, L, ["Optional"], "SetsFlags">;

let hasSideEffects = 1 in {
def KFLAG : ARCInst<(outs), (ins Src:$c)>,
            Operation<"kflag", !or(TwoSources<4, 0x29>.Bits, AlwaysFlags),
                      FlagLayout, ["Plain"]>;
def SLEEP : Control<"sleep", 0x01>;
def SWI   : Bare<"swi", NoResult<4, 0x02>.Bits>;
def SYNC  : Bare<"sync", NoResult<4, 0x03>.Bits>;
def RTIE  : Bare<"rtie", NoResult<4, 0x04>.Bits>;
def SETI  : Control<"seti", 0x06>;
def CLRI  : Control<"clri", 0x07, StatusLayout>;
def WEVT  : Control<"wevt", 0x08, StatusLayout>;
def DSYNC : Bare<"dsync", NoResult<4, 0x0A>.Bits>;
def DMB   : Control<"dmb", 0x0B, BarrierLayout>;

def UNIMP : ARCInst<(outs), (ins)>, Operation<"unimp", 0, NoLayout, []>;
def SWI_NUMBER : ARCInst<(outs), (ins i32imm:$number)>,
                 Operation<"swi", 0, NoLayout, ["Plain"]>;
}

//===----------------------------------------------------------------------===//
// .extInstruction
//===----------------------------------------------------------------------===//

// The directive copies one of these, and gives it a name and its opcodes.
class Declared<dag Outs, dag Ins, bits<32> Own, Layout L, list<string> Operands>
    : ARCInst<Outs, Ins>, Operation<"", Own, L, Operands> {
  let hasSideEffects = 1;
}
def DECLARED_3OP : Declared<(outs GPR:$a), (ins Src:$b, Src:$c), 0, BinaryLayout,
                            ["Result", "Plain", "Plain"]>;
def DECLARED_IMPLIED : Declared<(outs), (ins Src:$b, Src:$c), 0,
                                DiscardingLayout, ["Plain", "Plain"]>;
def DECLARED_2OP : Declared<(outs GPR:$a), (ins Src:$c), OneSource<0, 0>.Bits,
                            UnaryLayout, ["Result", "Plain"]>;
def DECLARED_1OP : Declared<(outs), (ins Src:$c), NoResult<0, 0>.Bits,
                            ControlLayout, ["Plain"]>;
def DECLARED_NOP : Declared<(outs), (ins), NoResult<0, 0>.Bits, BareLayout, []>;
