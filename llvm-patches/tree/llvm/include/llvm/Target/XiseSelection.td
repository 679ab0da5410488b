//===-- XiseSelection.td - xise intrinsics on hidden state -*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What every target with the xise extensions tells xise::IntrinsicSelector.
//
//===----------------------------------------------------------------------===//

// The registers that model some hidden state.
class XiseRegisters<list<XiseHiddenState> States> {
  list<Register> List = !foldl(
      []<Register>, States, Before, S,
      Before # !foreach(Name, S.Registers, !cast<Register>(Name)));
}

// Selects an instruction for the intrinsic I, which has the same operands. The
// hidden state that I reads and writes becomes the instruction's implicit
// operands, so this class must follow the instruction's own.
//
// A pattern would not do: TableGen would have the instruction access memory, as
// the intrinsic does.
class XiseSelects<XiseIntrinsic I> {
  list<Register> Uses = XiseRegisters<I.Reads>.List;
  list<Register> Defs = XiseRegisters<I.Writes>.List;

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

//===----------------------------------------------------------------------===//
// Users' instructions
//===----------------------------------------------------------------------===//

// One opcode serves all instructions with the same kinds of operand. Its last
// operand is the instruction's number.
let OperandNamespace = "xise::user", OperandType = "OPERAND_NUMBER" in
def XiseUserNumber : Operand<i32>;

// A field holds 0: nothing, 1: an integer register, 2: a CRF register, or 3: a
// constant. D is 1: written, 2: read, or 3: both.
class XiseUserShape<int InD, int UseOfD, int InS, int InT> {
  int D = InD;
  int S = InS;
  int T = InT;
  bit WritesD = !ne(!and(UseOfD, 1), 0);
  bit ReadsD = !ne(!and(UseOfD, 2), 0);
  int Key = !or(!shl(InD, 7), !shl(UseOfD, 5), !shl(InS, 3), !shl(InT, 1));
}

// Three operands take D, S and T. Fewer take S first, but a constant takes T.
defvar XiseUserShapes = !foldl(
    []<XiseUserShape>, [[0, 0], [1, 1], [2, 1], [1, 2], [2, 2], [1, 3], [2, 3]],
    Before, D,
    Before # !foreach(Sources, [[1, 1], [1, 2], [1, 3], [2, 1], [2, 2], [2, 3]] #
                               !if(!lt(D[1], 2),
                                   [[0, 0], [0, 3], [1, 0], [2, 0]], []<list<int>>),
                      XiseUserShape<D[0], D[1], Sources[0], Sources[1]>));

class XiseUserOperand<dag Empty, int Kind, DAGOperand Integer, string Name> {
  dag List = !if(!eq(Kind, 0), Empty,
                 !dag(!getdagop(Empty),
                      [!cond(!eq(Kind, 1) : Integer,
                             !eq(Kind, 2) : !cast<DAGOperand>("CRF"),
                             true : i32imm)],
                      [Name]));
}

// Gives an instruction the operands of Shape, and so must follow its own class.
// One that IsOrdered counts as an access to memory, so that it is neither
// dropped nor run where the source does not run it.
class XiseUserForm<XiseUserShape Shape, bit IsOrdered, DAGOperand IntegerD,
                   DAGOperand IntegerS, DAGOperand IntegerT> {
  dag OutOperandList =
      XiseUserOperand<(outs), !if(Shape.WritesD, Shape.D, 0), IntegerD, "a">.List;
  dag InOperandList = !con(
      XiseUserOperand<(ins), !if(Shape.ReadsD, Shape.D, 0), IntegerD, "d">.List,
      XiseUserOperand<(ins), Shape.S, IntegerS, "b">.List,
      XiseUserOperand<(ins), Shape.T, IntegerT, "c">.List,
      (ins XiseUserNumber:$number));
  string Constraints = !if(!and(Shape.WritesD, Shape.ReadsD), "$a = $d", "");
  bit hasSideEffects = 0;
  bit mayLoad = IsOrdered;
  bit mayStore = IsOrdered;

  bits<9> Kinds = !or(Shape.Key, IsOrdered);
  Instruction Selected = !cast<Instruction>(NAME);
}

def XiseUserFormTable : GenericTable {
  let FilterClass = "XiseUserForm";
  let CppTypeName = "XiseUserForm";
  let Fields = ["Kinds", "Selected"];
  let PrimaryKey = ["Kinds"];
  let PrimaryKeyName = "getXiseUserForm";
}
