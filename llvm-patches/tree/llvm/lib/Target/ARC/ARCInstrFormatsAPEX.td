//===-- ARCInstrFormatsAPEX.td - APEX formats --------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The extensions lie in the APEX space, under the major opcode 7. A file
// declares those that it uses, for GNU's tools.
//
//===----------------------------------------------------------------------===//

include "llvm/Target/XiseSelection.td"

class Extension<XiseExtension E, string Summary>
    : SubtargetFeature<E.Name, "Has" # NAME, "true", Summary>;

def Extensions : GenericTable {
  let FilterClass = "Extension";
  let Fields = ["Name"];
}

//===----------------------------------------------------------------------===//
// Formats
//===----------------------------------------------------------------------===//

// The operand that is named after a field: how it is written, and its role. An
// unused b is r0, as a 0 there would be a long immediate.
class APEXOperand<dag Outs, dag Ins, string Field> {
  defvar All = !con(!setdagop(Outs, ins), Ins);
  defvar Found = !filter(I, !range(!size(All)), !eq(!getdagname(All, I), Field));
  defvar Index = !foldl(-1, Found, Before, I, I);
  defvar IsCRF = !not(!empty(!filter(
      I, Found, !eq(!getdagarg<DAGOperand>(All, I), CRF))));
  string Written = !cond(!ge(Index, 0) : "operand(" # Index # ")",
                         !eq(Field, "b") : "core(0)",
                         true : "number(0)");
  string Role = !cond(!lt(Index, 0) : "Unused",
                      IsCRF : "InCRF",
                      !lt(Index, !size(Outs)) : "Result",
                      true : "Plain");
}

class APEXInst<Extension E, string Name, bits<32> Own, Layout L, dag Outs,
               dag Ins, list<string> Fields>
    : ARCInst<Outs, Ins, FormTyped>,
      Operation<Name, Own, L,
                !foreach(F, Fields, APEXOperand<Outs, Ins, F>.Role),
                "SetsFlags | Conditional"> {
  let Extension = E.Name;
  let Written = !foreach(F, Fields, APEXOperand<Outs, Ins, F>.Written);
}

class APEX3<Extension E, bits<6> Number, string Name, dag Outs, dag Ins>
    : APEXInst<E, Name, TwoSources<7, Number>.Bits, BinaryLayout, Outs, Ins,
               ["a", "b", "c"]>;
class APEX2<Extension E, bits<6> Number, string Name, dag Outs, dag Ins>
    : APEXInst<E, Name, OneSource<7, Number>.Bits, UnaryLayout, Outs, Ins,
               ["a", "c"]>;
class APEX0<Extension E, bits<6> Number, string Name>
    : APEXInst<E, Name, NoResult<7, Number>.Bits, BareLayout, (outs), (ins), []>;

//===----------------------------------------------------------------------===//
// Auxiliary registers
//===----------------------------------------------------------------------===//

class AuxRegister<Extension E, bits<12> N>
    : NamedAux<!tolower(!substr(NAME, !size("AUX_"))), N, E.Name>;

// $aux is the register's number, in 12 bits.
class AuxRead : Alias<LR, (outs GPR:$a), (ins i32imm:$aux)> {
  let SchedRW = [WriteAuxRead];
}
class AuxWrite : Alias<SR, (outs), (ins i32imm:$aux, SrcB:$b), FormTyped> {
  let Written = ["operand(1)", "operand(0)"];
}

// Reads and writes of the auxiliary registers, from First on, that hold a piece
// of hidden state.
multiclass StateAccess<AuxRegister First, XiseIntrinsic Get,
                       XiseIntrinsic Set> {
  let FirstCSR = First.Number in {
    def _READ : AuxRead, XiseSelects<Get>;
    def _WRITE : AuxWrite, XiseSelects<Set>;
  }
}

//===----------------------------------------------------------------------===//
// Windows
//===----------------------------------------------------------------------===//

// The instruction I with a window of xy in place of a register operand. Its
// memory operands tell whether it loads or stores, and arc-windows adds the
// pointers that it steps as implicit operands.
class WithWindow<ARCInst I>
    : ARCInst<I.OutOperandList, I.InOperandList, I.OperandForm> {
  Instruction Plain = I;
  Instruction Windowed = !cast<Instruction>(NAME);
  let WrittenAs = I.WrittenAs;
  let Suffixes = I.Suffixes;
  let Written = I.Written;
  let WrittenCondition = I.WrittenCondition;
  let Uses = I.Uses;
  let Defs = I.Defs;
  let Constraints = I.Constraints;
  let SchedRW = I.SchedRW;
  let mayLoad = 1;
  let mayStore = 1;
}

// Marks the window form of the instruction that the intrinsic I becomes. That
// tells xy-streams, before selection, that a stream can feed I for free.
class WindowIntrinsic<Intrinsic I> {
  Intrinsic IntrinsicID = I;
}
