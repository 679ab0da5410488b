//===-- ARCInstrInfoXMMul.td - xmmul on ARC ----------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The Montgomery multiplier. XiseISel.cpp selects mmul, as a pattern could not
// attach its four memory operands.
//
//===----------------------------------------------------------------------===//

def XMMul : Extension<XiseMMul, "Montgomery multiplier">;

def AUX_MMULCTL : AuxRegister<XMMul, 0x800>;
def AUX_MMULN : AuxRegister<XMMul, 0x801>;
def AUX_MMULWORDS : AuxRegister<XMMul, 0x802>;

// a is read like the others: it holds the result's address. The length in
// mmulwords is an operand too, for the cycles.
defvar MMulOperands = (ins GPR:$a, GPR:$b, GPR:$c, i32imm:$words);

let mayLoad = 1, mayStore = 1, Uses = [MMULN, MMULWORDS] in {
let SchedRW = [WriteMMul],
    Roles = ["NoWindow | NoDiscard", "NoWindow", "NoWindow"] in
def MMUL : APEX3<XMMul, 0x02, "mmul", (outs), MMulOperands>;
let SchedRW = [WriteMMulStep] in
def MMUL_STEP : Alias<MMUL, (outs), MMulOperands, FormTyped>;

// One whole multiplication in partial mode. It stays one instruction until
// arc-partial-mmul, so that no call, return or other mmul can be moved to where
// PARTIAL is set.
let SchedRW = [WriteMMul], Defs = [LP_COUNT, R30], Size = 36 in
def MMUL_PARTIAL : Pseudo<(outs), MMulOperands>;
}

// What a copy to these two registers becomes.
foreach Reg = [MMULN, MMULWORDS] in
let Defs = [Reg] in
def Reg # _WRITE : AuxWrite;

let hasSideEffects = 1 in {
def MMULCTL_READ : AuxRead;
def MMULCTL_WRITE : AuxWrite;
let Constraints = "$a = $b", SchedRW = [WriteAuxRead] in
def MMULCTL_EXCHANGE : Alias<AEX, (outs GPR:$a), (ins i32imm:$aux, GPR:$b)>;
}

// Writing 1 to BUSY leaves it as it is, so an interrupted multiplication
// continues if the handler runs none.
defvar MMulBusy = 4;
def : Pat<(i32 (int_xise_mmul_pause)),
          (MMULCTL_EXCHANGE (i32 AUX_MMULCTL.Number), (MOVI (i32 MMulBusy)))>;
def : Pat<(int_xise_mmul_resume (i32 GPR:$b)),
          (MMULCTL_WRITE (i32 AUX_MMULCTL.Number), GPR:$b)>;
