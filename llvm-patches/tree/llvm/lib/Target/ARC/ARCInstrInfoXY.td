//===-- ARCInstrInfoXY.td - The XY memory ------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The address generation unit, and the instructions that may have one of its
// windows as an operand.
//
//===----------------------------------------------------------------------===//

def XY : Extension<XiseXY, "X and Y memory, with an address generation unit">;

def FeatureNoXYBanks : SubtargetFeature<"no-xy-banks", "NoXYBanks", "true",
                                        "Place no array in a bank unasked">;
def FeatureNoXYStreams
    : SubtargetFeature<"no-xy-streams", "NoXYStreams", "true",
                       "Use no window unasked">;
def FeatureXYSingleThread
    : SubtargetFeature<"xy-single-thread", "XYSingleThread", "true",
                       "Local arrays may move to a bank">;

//===----------------------------------------------------------------------===//
// The unit's registers
//===----------------------------------------------------------------------===//

foreach I = !range(XiseAGUPointers.Value) in
def AUX_AGU_AP # I : AuxRegister<XY, !add(0x5c0, I)>;
foreach I = !range(XiseAGUOffsets.Value) in
def AUX_AGU_OS # I : AuxRegister<XY, !add(0x5d0, I)>;
foreach I = !range(XiseAGUWindows.Value) in
def AUX_AGU_MOD # I : AuxRegister<XY, !add(0x5e0, I)>;

defvar Pointers = XiseRegisters<[XiseStateAGU]>.List;

multiclass UnitAccess<AuxRegister First, XiseIntrinsic Get, XiseIntrinsic Set> {
  let FirstCSR = First.Number in {
    def _READ : AuxRead, XiseSelects<Get>;
    let SchedRW = [WriteALU] # !listsplat(WriteAlso, 7) in
    def _WRITE : AuxWrite, XiseSelects<Set>;
  }
}
defm POINTER : UnitAccess<AUX_AGU_AP0, int_xise_agu_get_pointer,
                          int_xise_agu_set_pointer>;
defm OFFSET : UnitAccess<AUX_AGU_OS0, int_xise_agu_get_offset,
                         int_xise_agu_set_offset>;
defm MODIFIER : UnitAccess<AUX_AGU_MOD0, int_xise_agu_get_modifier,
                           int_xise_agu_set_modifier>;

// What ARCWindows.cpp makes of POINTER_WRITE, with its pointer as an operand.
def ONE_POINTER_WRITE : AuxWrite;

//===----------------------------------------------------------------------===//
// Windows
//===----------------------------------------------------------------------===//

// An access until ARCWindows.cpp. Its pointer is -1 if the user set it up.
let mayLoad = 1, mayStore = 1, Uses = Pointers, Defs = Pointers in {
def WINDOW_READ : Pseudo<(outs GPR:$a), (ins i32imm:$window, i32imm:$pointer)>;
def WINDOW_WRITE : Pseudo<(outs),
                          (ins i32imm:$window, i32imm:$pointer, Src:$c)>;
}

// The base instructions that take a window. Each extension adds its own.
foreach I = [
  ADD, ADD1, ADD2, ADD3, SUB, SUB1, SUB2, SUB3, RSUB, NEG, ABS, MIN, MAX,
  ADD_F, ADC_F, SUB_F, SBC_F, ADC, SBC, RLC, CMP, RCMP, TST, BTST,
  AND, OR, XOR, BIC, NOT, BSET, BCLR, BXOR, BMSK, BMSKN, XBFU,
  ASL, ASR, LSR, ROR, SEXB, SEXH, EXTB, EXTH, SWAPE, FLS, FFS, MOV,
  SET_EQ, SET_NE, SET_LT, SET_GE, SET_LE, SET_GT, SET_LO, SET_HS,
  MPY, MPYM, MPYMU, MPYW, MPYUW, DIV, DIVU, REM, REMU,
  MAC, MPYD, MPYDU, MACD, MACDU, MAC_TO, MPYD_TO, MPYDU_TO, MACD_TO, MACDU_TO
] in
def I # _W : WithWindow<I>;

def WindowFormTable : GenericTable {
  let FilterClass = "WithWindow";
  let CppTypeName = "WindowForm";
  let Fields = ["Plain", "Windowed"];
  let PrimaryKey = ["Plain"];
  let PrimaryKeyName = "findWindowForm";
}

def findPlainForm : SearchIndex {
  let Table = WindowFormTable;
  let Key = ["Windowed"];
}

def WindowIntrinsicTable : GenericTable {
  let FilterClass = "WindowIntrinsic";
  let Fields = ["IntrinsicID"];
  let PrimaryKey = ["IntrinsicID"];
  let PrimaryKeyName = "findWindowIntrinsic";
}
