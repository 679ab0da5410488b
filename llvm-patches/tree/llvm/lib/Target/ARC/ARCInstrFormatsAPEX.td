//===-- ARCInstrFormatsAPEX.td - APEX formats --------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The extensions lie in the APEX space, which GNU as learns from directives.
// XiseARCExtensions.cpp writes those from the three tables here.
//
//===----------------------------------------------------------------------===//

include "llvm/TableGen/SearchableTable.td"
include "llvm/Target/XiseSelection.td"

//===----------------------------------------------------------------------===//
// What the assembler is told
//===----------------------------------------------------------------------===//

class Extension<string Summary>
    : SubtargetFeature<!tolower(NAME), "Has" # NAME, "true", Summary>;

class APEXDeclaration<Extension E, string Name, string Class, bits<6> Number> {
  string Extension = E.Name;
  string Mnemonic = Name;
  string Syntax = Class;
  bits<6> SubOpcode = Number;
}

// The number is its address, as an s12.
class AuxRegister<Extension E, bits<12> N> {
  string Extension = E.Name;
  string Name = !tolower(!substr(NAME, !size("AUX_")));
  bits<12> Number = N;
}

class CoreRegister<Extension E, ARCReg R> {
  string Extension = E.Name;
  string Name = R.AsmName;
  bits<6> Number = R.HWEncoding{5-0};
}

class TableOf<string Class, list<string> Columns> : GenericTable {
  let FilterClass = Class;
  let Fields = Columns;
}
def Extensions : TableOf<"Extension", ["Name"]>;
def APEXDeclarations
    : TableOf<"APEXDeclaration", ["Extension", "Syntax", "SubOpcode", "Mnemonic"]>;
def AuxRegisters : TableOf<"AuxRegister", ["Number", "Extension", "Name"]>;
def CoreRegisters : TableOf<"CoreRegister", ["Number", "Extension", "Name"]>;

//===----------------------------------------------------------------------===//
// Formats
//===----------------------------------------------------------------------===//

// Prints its operands in the fields that they are named after. An unused b is
// r0, as a 0 there would be a long immediate.
class APEXFields<dag Outs, dag Ins, int Count> {
  defvar All = !con(!setdagop(Outs, ins), Ins);
  defvar Names = !foreach(I, !range(!size(All)), !getdagname(All, I));
  defvar Unused = [["a", "0"], ["b", "r0"], ["c", "0"]];
  defvar Three = !foreach(Field, Unused,
                          !if(!empty(!filter(N, Names, !eq(N, Field[0]))),
                              Field[1], "$" # Field[0]));
  string Text = !cond(!eq(Count, 3) : "\t" # !interleave(Three, ", "),
                      !eq(Count, 2) : "\t" # Three[0] # ", " # Three[2],
                      true : "");
}

class APEXInst<string Name, dag Outs, dag Ins, int Count = 3>
    : ARCInst<Outs, Ins, Name # APEXFields<Outs, Ins, Count>.Text, FormTyped>;

class APEX3<Extension E, bits<6> Number, string Name, dag Outs, dag Ins>
    : APEXInst<Name, Outs, Ins>, APEXDeclaration<E, Name, "3OP", Number>;
class APEX2<Extension E, bits<6> Number, string Name, dag Outs, dag Ins>
    : APEXInst<Name, Outs, Ins, 2>, APEXDeclaration<E, Name, "2OP", Number>;
class APEX0<Extension E, bits<6> Number, string Name>
    : APEXInst<Name, (outs), (ins), 0>, APEXDeclaration<E, Name, "NOP", Number>;

//===----------------------------------------------------------------------===//
// Auxiliary registers
//===----------------------------------------------------------------------===//

// The register's number.
def Aux : Operand<i32> {
  let OperandNamespace = "ARCII";
  let OperandType = "OPERAND_AUX";
  let PrintMethod = "printAuxRegister";
}

class AuxRead : ARCInst<(outs GPR:$a), (ins Aux:$aux), "lr\t$a, [$aux]"> {
  let SchedRW = [WriteAuxRead];
}
class AuxWrite
    : ARCInst<(outs), (ins Aux:$aux, SrcB:$b), "sr\t$b, [$aux]", FormTyped>;

// The auxiliary registers that hold State, and their reads and writes.
multiclass StateAccess<Register State, AuxRegister First, Intrinsic Get,
                       Intrinsic Set, bit IsOneWord = false> {
  let FirstCSR = First.Number in {
    let Uses = [State] in
    def _READ : AuxRead, XiseSelects<Get>;
    // Writing one word keeps the others, and so reads them.
    let Defs = [State], Uses = !if(IsOneWord, []<Register>, [State]) in
    def _WRITE : AuxWrite, XiseSelects<Set>;
  }
}
