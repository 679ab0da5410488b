//===-- ARCShortForms.td - The 16-bit encodings ------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The encodings of each operation with "_s" after its mnemonic. The assembler
// takes one only where the source says so, and the compiler wherever it is
// shorter.
//
//===----------------------------------------------------------------------===//

class Shortened<Operation Op, list<Encoding> List> : EncodingList<List> {
  Instruction Opcode = Op.Opcode;
}
def ShortForms : GenericTable {
  let FilterClass = "Shortened";
  let CppTypeName = "Layout";
  let Fields = ["Opcode", "Count", "Encodings"];
  string TypeOf_Encodings = "code";
}

class ThreeCompact<int Bits> : Encoding<Bits, [ShortA, ShortB, ShortC]>;
class InPlace<int Bits, Field Last> : Encoding<Bits, [ShortB, SameAsFirst, Last]>;
class WithThreeBits<int Bits> : Encoding<Bits, [ShortC, ShortB, Short3]>;
class TwoCompact<int Bits> : Encoding<Bits, [ShortB, ShortC]>;
class Based<int Bits, Field Offset, string Always = "0">
    : Encoding<Bits, [ShortC, ShortB, Offset], [], Always>;
class OnStack<int Bits> : Encoding<Bits, [ShortB, OnlySP, Words5]>;
class MovesStack<int Bits> : Encoding<Bits, [OnlySP, SameAsFirst, Words5]>;

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

def : Shortened<ADD, [
  ThreeCompact<0x6018>,
  Encoding<0x7004, [ToH, SameAsFirst, Tiny]>,
  WithThreeBits<0x6800>,
  Encoding<0x4808, [FirstTwo, ShortB, Split6]>,
  OnStack<0xC080>,
  InPlace<0xE000, Short7>,
  MovesStack<0xC0A0>,
  Encoding<0xCE00, [OnlyR0, OnlyGP, GPWords]>,
  InPlace<0x7000, InH>]>;
def : Shortened<SUB, [
  InPlace<0x7802, ShortC>,
  ThreeCompact<0x4810>,
  WithThreeBits<0x6808>,
  InPlace<0xB860, Short5>,
  MovesStack<0xC1A0>,
  OneCondition<"NE", 0x78C0, [ShortB, SameAsFirst, SameAsFirst]>]>;
def : Shortened<MOV, [
  Encoding<0x700C, [ToH, Tiny]>,
  Encoding<0xD800, [ShortB, Short8]>,
  Encoding<0x4000, [ToG, InH]>,
  OneCondition<"NE", 0x701C, [ShortB, InH]>]>;
def : Shortened<CMP, [
  Encoding<0x7014, [InH, Tiny]>,
  Encoding<0xE080, [ShortB, Short7]>,
  Encoding<0x7010, [ShortB, InH]>]>;

def : Shortened<ASL, [InPlace<0x7818, ShortC>, WithThreeBits<0x6810>,
                      InPlace<0xB800, Short5>]>;
def : Shortened<ASR, [InPlace<0x781A, ShortC>, WithThreeBits<0x6818>,
                      InPlace<0xB840, Short5>]>;
def : Shortened<LSR, [InPlace<0x7819, ShortC>, InPlace<0xB820, Short5>]>;

class TwoRegisters<Operation Op, int Bits>
    : Shortened<Op, [!if(!eq(Op.Count, 3), InPlace<Bits, ShortC>,
                         TwoCompact<Bits>)]>;
def : TwoRegisters<AND, 0x7804>;
def : TwoRegisters<OR, 0x7805>;
def : TwoRegisters<BIC, 0x7806>;
def : TwoRegisters<XOR, 0x7807>;
def : TwoRegisters<MPYW, 0x7809>;
def : TwoRegisters<MPYUW, 0x780A>;
def : TwoRegisters<TST, 0x780B>;
def : TwoRegisters<MPY, 0x780C>;
def : TwoRegisters<SEXB, 0x780D>;
def : TwoRegisters<SEXH, 0x780E>;
def : TwoRegisters<EXTB, 0x780F>;
def : TwoRegisters<EXTH, 0x7810>;
def : TwoRegisters<ABS, 0x7811>;
def : TwoRegisters<NOT, 0x7812>;
def : TwoRegisters<NEG, 0x7813>;
def : TwoRegisters<ADD1, 0x7814>;
def : TwoRegisters<ADD2, 0x7815>;
def : TwoRegisters<ADD3, 0x7816>;
def : TwoRegisters<ASL_ONCE, 0x781B>;
def : TwoRegisters<ASR_ONCE, 0x781C>;
def : TwoRegisters<LSR_ONCE, 0x781D>;

def : Shortened<BSET, [InPlace<0xB880, Short5>]>;
def : Shortened<BCLR, [InPlace<0xB8A0, Short5>]>;
def : Shortened<BMSK, [InPlace<0xB8C0, Short5>]>;
def : Shortened<BTST, [Encoding<0xB8E0, [ShortB, Short5]>]>;

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

def : Shortened<LD, [
  ThreeCompact<0x6000>,
  Encoding<0x4800, [ShortA, ShortB, ShortC], [], "Scaled">,
  Encoding<0x4004, [FirstFour, RegisterH, Words3]>,
  OnStack<0xC000>,
  Based<0x8000, Words5>,
  Encoding<0xD000, [ShortB, OnlyPCL, Ahead10]>,
  Encoding<0xC800, [OnlyR0, OnlyGP, GPWords]>,
  Encoding<0x5000, [OnlyR1, OnlyGP, GPWordsSplit]>]>;
def : Shortened<LDH, [
  ThreeCompact<0x6010>,
  Based<0x9000, Halves5>,
  Based<0x9800, Halves5, "Extends">,
  Encoding<0xCC00, [OnlyR0, OnlyGP, GPHalves]>]>;
def : Shortened<LDB, [
  ThreeCompact<0x6008>,
  Based<0x8800, Short5>,
  OnStack<0xC020>,
  Encoding<0xCA00, [OnlyR0, OnlyGP, GPBytes]>]>;
def : Shortened<LDI, [Encoding<0x5008, [ShortB, Split7]>]>;

def : Shortened<ST, [OnStack<0xC040>, Based<0xA000, Words5>,
                     Encoding<0x5010, [OnlyR0, OnlyGP, GPWordsSplit]>]>;
def : Shortened<STH, [Based<0xB000, Halves5>]>;
def : Shortened<STB, [Based<0xA800, Short5>, OnStack<0xC060>]>;

def : Shortened<PUSH, [Encoding<0xC0E1, [ShortB]>, Encoding<0xC0F1, [OnlyBLINK]>]>;
def : Shortened<POP, [Encoding<0xC0C1, [ShortB]>, Encoding<0xC0D1, [OnlyBLINK]>]>;
def : Shortened<ENTER, [Encoding<0xC0E0, [SavedList]>]>;
def : Shortened<LEAVE, [Encoding<0xC0C0, [RestoredList]>]>;

//===----------------------------------------------------------------------===//
// Control
//===----------------------------------------------------------------------===//

def : Shortened<B, [Encoding<0xF000, [Branch10]>]>;
defvar Orders = ["GT", "GE", "LT", "LE", "HI", "HS", "LO", "LS"];
def : Shortened<BCC, [OneCondition<"EQ", 0xF200, [Branch10]>,
                      OneCondition<"NE", 0xF400, [Branch10]>] #
                     !foreach(I, !range(Orders),
                              OneCondition<Orders[I], !or(0xF600, !shl(I, 6)),
                                           [Branch7]>)>;
def : Shortened<BRCC, [OneCondition<"EQ", 0xE800, [ShortB, OnlyZero, Branch8]>,
                       OneCondition<"NE", 0xE880, [ShortB, OnlyZero, Branch8]>]>;
def : Shortened<BL, [Encoding<0xF800, [Call13]>]>;
def : Shortened<J, [Encoding<0x7800, [ShortB], [DelayBit]>,
                    Encoding<0x7EE0, [OnlyBLINK], [SuffixAt<"Delayed", 8>]>,
                    OneCondition<"EQ", 0x7CE0, [OnlyBLINK]>,
                    OneCondition<"NE", 0x7DE0, [OnlyBLINK]>]>;
def : Shortened<JL, [Encoding<0x7840, [ShortB], [DelayBit]>]>;
def : Shortened<JLI, [Encoding<0x5800, [JumpIndex]>]>;
def : Shortened<EI, [Encoding<0x5C00, [Short10]>]>;

def : Shortened<NOP, [Encoding<0x78E0, []>]>;
def : Shortened<UNIMP, [Encoding<0x79E0, []>]>;
def : Shortened<SWI, [Encoding<0x7AE0, []>]>;
def : Shortened<BRK, [Encoding<0x7FFF, []>]>;
def : Shortened<TRAP_NUMBER, [Encoding<0x781E, [TrapCode]>]>;
def : Shortened<SWI_NUMBER, [Encoding<0x781F, [TrapCode]>]>;
