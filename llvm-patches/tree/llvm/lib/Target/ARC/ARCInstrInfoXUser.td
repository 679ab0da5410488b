//===-- ARCInstrInfoXUser.td - xuser on ARC ----------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The program gives each instruction its name, its operands and its cycles: see
// llvm/CodeGen/XiseUser.h. It is written as one that .extInstruction declares.
//
//===----------------------------------------------------------------------===//

def XUser : Extension<XiseUser, "Users' own instructions">;

foreach I = !range(XiseUserStateWords.Value) in
def AUX_USERSTATE # I : AuxRegister<XUser, !add(0x8C0, I)>;
def AUX_USERWORDS : AuxRegister<XUser, 0x8E8>;

class UserInst<XiseUserShape Shape, bit IsOrdered>
    : Alias<DECLARED_3OP, (outs), (ins), FormTyped>,
      XiseUserForm<Shape, IsOrdered, GPR, SrcB, SrcC> {
  defvar Operands = !con(!setdagop(OutOperandList, ins), InOperandList);
  let Written = !foreach(Field, [!if(Shape.ReadsD, "d", "a"), "b", "c"],
                         APEXOperand<(outs), Operands, Field>.Written);
}

foreach Shape = XiseUserShapes in
foreach IsOrdered = [0, 1] in {
  defvar Key = !or(Shape.Key, IsOrdered);
  def USER # Key : UserInst<Shape, IsOrdered>;
  def USER # Key # _W : WithWindow<!cast<ARCInst>("USER" # Key)>;
}

defm USERSTATE : StateAccess<AUX_USERSTATE0, int_xise_user_get,
                             int_xise_user_set>;
let FirstCSR = AUX_USERWORDS.Number in
def USERWORDS_READ : AuxRead, XiseSelects<int_xise_user_words>;
