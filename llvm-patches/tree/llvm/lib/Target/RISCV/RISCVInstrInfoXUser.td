//===-- RISCVInstrInfoXUser.td - xuser instructions --------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The xuser extension. The program gives each instruction its name, its operands
// and its cycles: see llvm/CodeGen/XiseUser.h.
//
//===----------------------------------------------------------------------===//

def FeatureVendorXUser
    : RISCVXiseExtension<XiseUser, "'XUser' (Users' Own Instructions)">;
def HasVendorXUser : HasXiseExtension<FeatureVendorXUser>;

let FeaturesRequired = [{ {RISCV::FeatureVendorXUser} }] in {
defm SysRegUserState
    : XiseSysRegs<"userstate", 0x8C0, XiseUserStateWords.Value>;
def SysRegUserWords : SysReg<"userwords", 0x8E8>;
}

// What the streamers get, by the number of operands in its text. RISCVXUser.cpp
// makes it, with its whole encoding.
class XUserText<string Operands, dag Ins>
    : RVInst<(outs), !con((ins i32imm:$word, i32imm:$name), Ins), "user.$name",
             Operands, [], InstFormatOther> {
  bits<32> word;

  let Inst = word;
  let isCodeGenOnly = 1;
  let hasNoSchedulingInfo = 1;
  let hasSideEffects = 1;
  let mayLoad = 0;
  let mayStore = 0;
}

let Predicates = [HasVendorXUser, IsRV32] in {

def USER_TEXT0 : XUserText<"", (ins)>;
def USER_TEXT1 : XUserText<"$a", (ins unknown:$a)>;
def USER_TEXT2 : XUserText<"$a, $b", (ins unknown:$a, unknown:$b)>;
def USER_TEXT3 : XUserText<"$a, $b, $c",
                           (ins unknown:$a, unknown:$b, unknown:$c)>;

foreach Shape = XiseUserShapes in
foreach IsOrdered = [0, 1] in
def PseudoUSER # !or(Shape.Key, IsOrdered)
    : Pseudo<(outs), (ins), []>, Sched<[WriteIALU]>,
      XiseUserForm<Shape, IsOrdered, GPR, GPR, GPR>;

defm PseudoUserState : XiseStateAccess<SysRegUserState0, int_xise_user_get,
                                       int_xise_user_set>;
def PseudoUserWords : XiseStateRead<SysRegUserWords, int_xise_user_words>;

} // Predicates = [HasVendorXUser, IsRV32]
