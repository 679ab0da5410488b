//===-- ARCRegisterInfo.td - ARC registers -----------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The core registers, their classes, and those that a call keeps.
//
//===----------------------------------------------------------------------===//

class ARCReg<int Number, string Name> : Register<Name>, DwarfRegNum<[Number]> {
  let Namespace = "ARC";
  let HWEncoding = Number;
}

// What a field of six bits can name.
class CoreReg<int N, string Spelling = "r" # N, string Owner = "">
    : ARCReg<N, Spelling> {
  bits<6> Number = N;
  string Register = "ARC::" # NAME;
  string Extension = Owner;
}
def CoreRegisters : GenericTable {
  let FilterClass = "CoreReg";
  let CppTypeName = "CoreRegister";
  let Fields = ["Number", "Register", "AsmName", "Extension"];
  string TypeOf_Register = "code";
}

// Most 16-bit instructions reach only r0 to r3 and r12 to r15.
foreach I = !range(26) in
let CostPerUse = [!if(!or(!lt(I, 4), !and(!ge(I, 12), !lt(I, 16))), 0, 1)] in
def R # I : CoreReg<I>;

let CostPerUse = [1] in {
def GP : CoreReg<26, "gp">;
def FP : CoreReg<27, "fp">;
def SP : CoreReg<28, "sp">;
def ILINK : CoreReg<29, "ilink">;
def R30 : CoreReg<30>;
def BLINK : CoreReg<31, "blink">;
def R58 : CoreReg<58>;
def R59 : CoreReg<59>;
def LP_COUNT : CoreReg<60, "lp_count">;
}

// Only assembly names these. DISCARD is the destination that is written "0".
foreach I = !range(44, 58) # [61] in
def R # I : CoreReg<I>;
let isConstant = true in {
def DISCARD : CoreReg<62, "0">;
def PCL : CoreReg<63, "pcl">;
}

// The windows of xy. They keep no value, so no instruction waits for one.
foreach I = !range(12) in
let isConstant = true, CostPerUse = [1] in
def U # I : CoreReg<!add(32, I), "agu_u" # I, "xy">;

// The flags, under the name that inline assembly has for them.
def CC : Register<"status32"> { let Namespace = "ARC"; }

// The bounds of the zero-overhead loop, which only an interrupt handler saves.
let Namespace = "ARC" in {
def LP_START : Register<"lp_start">;
def LP_END : Register<"lp_end">;
}

class ARCRegClass<dag Members> : RegisterClass<"ARC", [i32], 32, Members>;

def GPR : ARCRegClass<(add R0, R1, R2, R3, (sequence "R%u", 12, 15),
                           (sequence "R%u", 4, 11), R59, R58,
                           (sequence "R%u", 16, 24), FP, BLINK,
                           R25, GP, SP, ILINK, R30, LP_COUNT,
                           (sequence "U%u", 0, 11))>;
def CompactGPR : ARCRegClass<(add R0, R1, R2, R3, R12, R13, R14, R15)>;
// What an epilogue leaves alone, and so can hold the target of a tail call.
def TailGPR : ARCRegClass<(add R0, R1, R2, R3, R12, (sequence "R%u", 4, 11))>;

let isAllocatable = 0, CopyCost = -1 in {
def Flags : ARCRegClass<(add CC)>;
def LoopBound : ARCRegClass<(add LP_START, LP_END)>;
}

// From the highest address down, as enter_s stores them.
def CSR : CalleeSavedRegs<(add FP, (sequence "R%u", 25, 13), BLINK)>;

//===----------------------------------------------------------------------===//
// Extensions
//===----------------------------------------------------------------------===//

// The CRF. Assembly writes its registers as r0 to r31, like the core's.
// Constraints and debuggers know them as c0 to c31, as on RISC-V.
foreach I = !range(32) in
def C # I : ARCReg<!add(3072, I), "r" # I>;

def CRF : RegisterClass<"ARC", [v4i32], 32, (sequence "C%u", 0, 31)>;

let Namespace = "ARC" in {
// The hidden state. Instructions have these as implicit operands, and no other
// side effects. They are reserved, so no definition counts as dead, and they
// have no name in assembly.
foreach Name = ["BLK", "IBLK", "KEY", "FE", "ACC", "HI", "LO", "C"] in
def XISE_ # Name : Register<"xise-" # !tolower(Name)>;
foreach I = !range(8) in
def XISE_AP # I : Register<"xise-ap" # I>;
foreach I = !range(8) in
def XISE_USER # I : Register<"xise-user" # I>;

// Each mmul copies its modulus and its length to these, and a repeated copy is
// dropped.
def MMULN : Register<"mmuln">;
def MMULWORDS : Register<"mmulwords">;
}

let isAllocatable = 0 in {
def XiseState : ARCRegClass<(add XISE_BLK, XISE_IBLK, XISE_KEY, XISE_FE,
                                 XISE_ACC, XISE_HI, XISE_LO, XISE_C,
                                 (sequence "XISE_AP%u", 0, 7),
                                 (sequence "XISE_USER%u", 0, 7))>;
def MMulOperand : ARCRegClass<(add MMULN, MMULWORDS)>;
}
