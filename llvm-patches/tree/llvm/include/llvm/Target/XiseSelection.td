//===-- XiseSelection.td - xise intrinsics on hidden state -*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What every target with the xise extensions tells xise::IntrinsicSelector.
//
//===----------------------------------------------------------------------===//

// Makes an instruction the selection of an intrinsic with the same operands.
// A pattern cannot do that for hidden state: TableGen would have the
// instruction access memory, as the intrinsic does.
class XiseSelects<Intrinsic I> {
  Intrinsic IntrinsicID = I;
  Instruction Selected = !cast<Instruction>(NAME);
  // Set if the instruction accesses a control register: the number of the
  // first. An immediate argument of the intrinsic counts from there.
  bits<12> FirstCSR = 0;
}

def XiseSelectionTable : GenericTable {
  let FilterClass = "XiseSelects";
  let CppTypeName = "XiseSelection";
  let Fields = ["IntrinsicID", "Selected", "FirstCSR"];
  let PrimaryKey = ["IntrinsicID"];
  let PrimaryKeyName = "getXiseSelection";
}
