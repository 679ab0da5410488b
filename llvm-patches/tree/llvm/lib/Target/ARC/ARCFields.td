//===-- ARCFields.td - The fields of instructions ----------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Where an operand stands in an instruction, and which values fit there. A
// 32-bit instruction has bits 31:16 first in memory.
//
//===----------------------------------------------------------------------===//

// Slices lists [position, width], from the value's lowest bits up. The values
// go from Least upwards in steps of Step. ARCOperations.h explains the kinds.
class Field<string FieldKind, list<list<int>> Bits, int Least = 0, int Size = 1> {
  Field ID = !cast<Field>(NAME);
  string Kind = "Field::" # FieldKind;
  string Slices = "{" # !interleave(
      !foreach(S, Bits, "{" # !interleave(S, ", ") # "}"), ", ") # "}";
  bits<5> Width = !foldl(0, Bits, Sum, S, !add(Sum, S[1]));
  string Lowest = !cast<string>(Least);
  bits<3> Step = Size;
  // The relocations of a bare symbol, and of one with @plt or @sda.
  string Plain = "ELF::R_ARC_NONE";
  string Modified = "ELF::R_ARC_NONE";
}

class Unsigned<list<list<int>> Bits, int Size = 1>
    : Field<"Number", Bits, 0, Size>;
class Signed<list<list<int>> Bits, int Size = 1, string Kind = "Number">
    : Field<Kind, Bits, 0, Size> {
  let Lowest = "-" # !shl(Size, !sub(Width, 1));
}
class Distance<list<list<int>> Bits, int Size = 2> : Signed<Bits, Size, "Offset">;
class FarDistance<list<list<int>> Bits, int Size, string Relocation>
    : Distance<Bits, Size> {
  let Plain = "ELF::R_ARC_" # Relocation;
  let Modified = "ELF::R_ARC_" # Relocation # "_PLT";
}
class SmallData<list<list<int>> Bits, int Size, string Relocation>
    : Signed<Bits, Size> {
  let Modified = "ELF::R_ARC_" # Relocation;
}
class OnlyRegister<ARCReg R> : Field<"Register", [], R.HWEncoding{5-0}>;

def FieldID : GenericEnum { let FilterClass = "Field"; }
def Fields : GenericTable {
  let FilterClass = "Field";
  let Fields = ["ID", "Kind", "Slices", "Width", "Step", "Lowest", "Plain",
                "Modified"];
  string TypeOf_ID = "FieldID";
  string TypeOf_Kind = "code";
  string TypeOf_Slices = "code";
  string TypeOf_Lowest = "code";
  string TypeOf_Plain = "code";
  string TypeOf_Modified = "code";
}

def SameAsFirst : Field<"Same", []>;
def OnlyZero : Unsigned<[]>;

//===----------------------------------------------------------------------===//
// 32-bit instructions
//===----------------------------------------------------------------------===//

defvar BitsOfA = [[0, 6]];
defvar BitsOfB = [[24, 3], [12, 3]];
defvar BitsOfC = [[6, 6]];

def ToA : Field<"Destination", BitsOfA>;
def ToB : Field<"Destination", BitsOfB>;
def InB : Field<"Source", BitsOfB>;
def InC : Field<"Source", BitsOfC>;
def LongB : Field<"Long", BitsOfB>;
def RegisterB : Field<"Register", BitsOfB>;
def RegisterC : Field<"Register", BitsOfC>;

def Unsigned3 : Unsigned<[[6, 3]]>;
def Unsigned6 : Unsigned<BitsOfC>;
def Signed6 : Signed<BitsOfC>;
def Signed12 : Signed<BitsOfC # BitsOfA>;
def Signed9 : SmallData<[[16, 8], [15, 1]], 1, "SDA_LDST">;

def Ahead7 : Field<"Offset", BitsOfC, 0, 2>;
def Branch9 : Distance<[[17, 7], [15, 1]]>;
def Branch13 : Distance<BitsOfC # BitsOfA>;
def Branch21 : FarDistance<[[17, 10], [6, 10]], 2, "S21H_PCREL">;
def Branch25 : FarDistance<[[17, 10], [6, 10], [0, 4]], 2, "S25H_PCREL">;
def Call21 : FarDistance<[[18, 9], [6, 10]], 4, "S21W_PCREL">;
def Call25 : FarDistance<[[18, 9], [6, 10], [0, 4]], 4, "S25W_PCREL">;

//===----------------------------------------------------------------------===//
// 16-bit instructions
//===----------------------------------------------------------------------===//

def ShortA : Field<"Compact", [[0, 3]]>;
def ShortB : Field<"Compact", [[8, 3]]>;
def ShortC : Field<"Compact", [[5, 3]]>;

defvar BitsOfH = [[5, 3], [0, 2]];
def ToG : Field<"Destination", [[8, 3], [3, 2]]>;
def ToH : Field<"Destination", BitsOfH>;
def InH : Field<"Source", BitsOfH>;
def RegisterH : Field<"Register", BitsOfH>;
def FirstTwo : Field<"Register", [[7, 1]]>;
def FirstFour : Field<"Register", [[8, 2]]>;
foreach R = [R0, R1, GP, SP, BLINK, PCL] in
def Only # R : OnlyRegister<R>;

foreach Width = [3, 5, 7, 8, 10] in
def Short # Width : Unsigned<[[0, Width]]>;
def Split6 : Unsigned<[[0, 3], [4, 3]]>;
def Split7 : Unsigned<[[0, 3], [4, 4]]>;
def Tiny : Field<"Number", [[8, 3]], -1>;
def TrapCode : Unsigned<[[5, 6]]>;
def Halves5 : Unsigned<[[0, 5]], 2>;
def Words3 : Unsigned<[[3, 2], [10, 1]], 4>;
def Words5 : Unsigned<[[0, 5]], 4>;

def GPBytes : SmallData<[[0, 9]], 1, "SDA16_LD">;
def GPHalves : SmallData<[[0, 9]], 2, "SDA16_LD1">;
def GPWords : SmallData<[[0, 9]], 4, "SDA16_LD2">;
def GPWordsSplit : SmallData<[[0, 3], [5, 6]], 4, "SDA16_ST2">;

// A count of registers from r13, and then a bit each for fp, blink and pcl.
def SavedList : Unsigned<[[1, 4], [8, 2]]>;
def RestoredList : Unsigned<[[1, 4], [8, 3]]>;

let Plain = "ELF::R_ARC_JLI_SECTOFF" in
def JumpIndex : Unsigned<[[0, 10]]>;

def Ahead10 : Field<"Offset", [[0, 8]], 0, 4>;
def Branch7 : Distance<[[0, 6]]>;
def Branch8 : Distance<[[0, 7]]>;
def Branch10 : Distance<[[0, 9]]>;
let Plain = "ELF::R_ARC_S13_PCREL" in
def Call13 : Distance<[[0, 11]], 4>;
