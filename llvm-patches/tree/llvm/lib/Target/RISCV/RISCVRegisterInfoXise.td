//===-- RISCVRegisterInfoXise.td - xise registers ----------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The CRF, and the hidden state of all extensions.
//
//===----------------------------------------------------------------------===//

// The psABI leaves DWARF numbers from 3072 to custom extensions.
let Namespace = "RISCV" in
foreach I = !range(32) in
def C # I : RISCVReg<I, "c" # I>, DwarfRegNum<[!add(3072, I)]>;

// A spill slot needs only a word's alignment, so that spilling never makes a
// function realign its stack.
def CRF : RISCVRegisterClass<[v4i32], 32, (sequence "C%u", 0, 31)> {
  let DiagnosticType = "InvalidCRF";
}

let Namespace = "RISCV" in
foreach I = !range(32) in
def M # I : RISCVReg<I, "m" # I>, DwarfRegNum<[!add(3104, I)]> {
  let isConstant = !eq(I, 0);
}

// The machine type of target("xise.malu"). It is opaque, and no C type has it.
defvar MALUVT = externref;

def MR : RISCVRegisterClass<[MALUVT], 32, (add (sequence "M%u", 1, 31), M0)> {
  let Size = 352;
  let DiagnosticType = "InvalidMALU";
}

// The hidden state. Instructions have these as implicit operands, and no other
// side effects. They are reserved, so no definition counts as dead, and they
// have no name in assembly.
let Namespace = "RISCV" in
foreach Name = ["BLK", "IBLK", "KEY", "FE", "ACC", "HI", "LO", "C", "POLY"] #
               !foreach(I, !range(XiseUserStateRegisters.Value), "USER" # I) in
def XISE_ # Name : RISCVReg<0, "xise-" # !tolower(Name)>;

let isAllocatable = 0 in
def XiseState : RISCVRegisterClass<[i32], 32,
                                   (add XISE_BLK, XISE_IBLK, XISE_KEY, XISE_FE,
                                        XISE_ACC, XISE_HI, XISE_LO, XISE_C,
                                        XISE_POLY,
                                        XiseRegisters<[XiseStateUser]>.List)>;
