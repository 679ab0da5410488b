//===-- ARCLayouts.td - The 32-bit encodings ---------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An operation is a mnemonic with its operands, and a layout is a list of
// encodings that operations share. The assembler and the compiler take the
// first encoding that fits, so the order is that of GNU as.
//
// The strings are C++, with the names of ARCOperations.h.
//
//===----------------------------------------------------------------------===//

class Braces<list<string> Items> {
  string Text = "{" # !interleave(Items, ", ") # "}";
}

// Where the bits of a suffix go.
class SuffixAt<string Mask, int Position> {
  string Text = "{" # Mask # ", " # Position # "}";
}
defvar FlagsBit = SuffixAt<"SetsFlags", 15>;
defvar DelayBit = SuffixAt<"Delayed", 5>;
defvar ConditionBits = SuffixAt<"ConditionCode", 0>;

// Its own bits are added to the operation's. It stands for the suffixes in
// Always, and may have those in Places.
class Encoding<bits<32> Own, list<Field> Operands, list<SuffixAt> Places = [],
               string Always = "0"> {
  string Text = !interleave([
    !cast<string>(!cast<int>(Own)),
    Braces<!foreach(F, Operands, !cast<string>(F))>.Text,
    Braces<!foreach(P, Places, P.Text)>.Text, Always], ", ");
}
class AnyCondition<bits<32> Own, list<Field> Operands,
                   list<SuffixAt> Places = []>
    : Encoding<Own, Operands, Places # [ConditionBits], "Conditional">;
class OneCondition<string Code, bits<32> Own, list<Field> Operands,
                   list<SuffixAt> Places = []>
    : Encoding<Own, Operands, Places, "Conditional | ARCCC::" # Code>;

class EncodingList<list<Encoding> List> {
  bits<4> Count = !size(List);
  string Encodings = Braces<!foreach(E, List, "{" # E.Text # "}")>.Text;
}

class Layout<list<Encoding> List> : EncodingList<List> {
  Layout ID = !cast<Layout>(NAME);
}
def LayoutID : GenericEnum { let FilterClass = "Layout"; }
def Layouts : GenericTable {
  let FilterClass = "Layout";
  let Fields = ["ID", "Count", "Encodings"];
  string TypeOf_ID = "LayoutID";
  string TypeOf_Encodings = "code";
}

// What the assembler knows of an instruction. Operands has the role of each, in
// the order of the text. The layout's encodings with a suffix in Without are
// not its own.
class Operation<string Mnemonic, bits<32> Own, Layout L, list<string> Operands,
                string Without = "0"> {
  Instruction Opcode = !cast<Instruction>(NAME);
  string Name = Mnemonic;
  string Extension = "";
  bits<32> Bits = Own;
  Layout Layout = L;
  list<string> Roles = Operands;
  string RoleList = Braces<Roles>.Text;
  bits<2> Count = !size(Roles);
  string Refused = Without;
}
def Operations : GenericTable {
  let FilterClass = "Operation";
  let Fields = ["Opcode", "Name", "Extension", "Bits", "Layout", "Count",
                "RoleList", "Refused"];
  string TypeOf_Layout = "LayoutID";
  string TypeOf_RoleList = "code";
  string TypeOf_Refused = "code";
}

//===----------------------------------------------------------------------===//
// The general format
//===----------------------------------------------------------------------===//

// Bits 21:16 hold a sub-opcode. Its value 0x2F stands for the operations with
// one source, whose sub-opcode is in a. There 0x3F stands for those without b.
class TwoSources<bits<5> Major, bits<6> Sub> {
  bits<32> Bits = !or(!shl(Major, 27), !shl(Sub, 16));
}
class OneSource<bits<5> Major, bits<6> Sub> {
  bits<32> Bits = !or(TwoSources<Major, 0x2F>.Bits, Sub);
}
class NoResult<bits<5> Major, bits<6> Sub> {
  bits<32> Bits = !or(OneSource<Major, 0x3F>.Bits, !shl(Sub{2-0}, 24),
                      !shl(Sub{5-3}, 12));
}

// Bits 23:22, and under a condition bit 5, tell what c is.
defvar WithC = 0;
defvar WithU6 = 0x00400000;
defvar WithS12 = 0x00800000;
defvar IfWithC = 0x00C00000;
defvar IfWithU6 = 0x00C00020;
defvar DiscardsA = 62;

// The signed and the conditional encodings have no room for a.
class General<list<Field> Apart, list<Field> InPlace, list<SuffixAt> Places>
    : Layout<[Encoding<WithU6, Apart # [Unsigned6], Places>,
              Encoding<WithS12, InPlace # [Signed12], Places>,
              Encoding<WithC, Apart # [InC], Places>,
              AnyCondition<IfWithU6, InPlace # [Unsigned6], Places>,
              AnyCondition<IfWithC, InPlace # [InC], Places>]>;
def BinaryLayout : General<[ToA, InB], [ToB, SameAsFirst], [FlagsBit]>;
def MoveLayout : General<[ToB], [ToB], [FlagsBit]>;
def CompareLayout : General<[InB], [InB], []>;
def FlagLayout : General<[], [], []>;

class Single<list<Field> First, list<SuffixAt> Places, Field Last = InC>
    : Layout<[Encoding<WithU6, First # [Unsigned6], Places>,
              Encoding<WithC, First # [Last], Places>]>;
def UnaryLayout : Single<[ToB], [FlagsBit]>;
def ExchangeLayout : Single<[InB], [SuffixAt<"Uncached", 15>]>;
def LockLayout : Single<[ToB], [SuffixAt<"Uncached", 15>]>;
def ControlLayout : Single<[], [FlagsBit]>;
def StatusLayout : Single<[], [], RegisterC>;

def BarrierLayout : Layout<[Encoding<WithU6, [Unsigned3]>]>;
def IndexLayout : Layout<[Encoding<WithC, [InC]>]>;
def BareLayout : Layout<[Encoding<WithU6, [], [FlagsBit]>]>;
def NoLayout : Layout<[]>;

// rsub from a constant 0.
def NegateLayout : Layout<[
  Encoding<IfWithU6, [OnlyZero, LongB], [FlagsBit]>,
  Encoding<WithU6, [ToA, InB], [FlagsBit]>,
  AnyCondition<IfWithU6, [ToB, SameAsFirst], [FlagsBit]>]>;

// A binary operation whose text leaves out the result, which is discarded.
def DiscardingLayout : Layout<[
  Encoding<IfWithU6, [LongB, Unsigned6], [FlagsBit]>,
  Encoding<WithS12, [LongB, Signed12], [FlagsBit]>,
  Encoding<IfWithC, [LongB, InC], [FlagsBit]>,
  Encoding<!or(WithU6, DiscardsA), [InB, Unsigned6], [FlagsBit]>,
  Encoding<!or(WithC, DiscardsA), [InB, InC], [FlagsBit]>,
  AnyCondition<IfWithU6, [LongB, Unsigned6], [FlagsBit]>,
  AnyCondition<IfWithC, [LongB, InC], [FlagsBit]>]>;

//===----------------------------------------------------------------------===//
// Loads and stores
//===----------------------------------------------------------------------===//

// Kind has the code of the size, and below it the bit that extends the sign.
class Loads<int Kind, list<Field> To, int A, bit HasSuffixes>
    : Layout<[
        Encoding<!or(0x10000000, !shl(Kind, 6), A), To # [InB, Signed9],
                 [SuffixAt<"AddressMode", 9>] #
                 !if(HasSuffixes, [SuffixAt<"Extends", 6>,
                                   SuffixAt<"Uncached", 11>], [])>,
        Encoding<!or(0x20300000, !shl(Kind, 16), A), To # [InB, InC],
                 [SuffixAt<"AddressMode", 22>] #
                 !if(HasSuffixes, [SuffixAt<"Extends", 16>,
                                   SuffixAt<"Uncached", 15>], [])>]>;
def LoadWordLayout : Loads<0b000, [ToA], 0, true>;
def LoadByteLayout : Loads<0b010, [ToA], 0, true>;
def LoadHalfLayout : Loads<0b100, [ToA], 0, true>;
def PrefetchLayout : Loads<0b000, [], DiscardsA, false>;
def PreallocateLayout : Loads<0b001, [], DiscardsA, false>;

defvar StoreSuffixes = [SuffixAt<"AddressMode", 3>, SuffixAt<"Uncached", 5>];
def StoreLayout : Layout<[Encoding<1, [Signed6, InB, Signed9], StoreSuffixes>,
                          Encoding<0, [InC, InB, Signed9], StoreSuffixes>]>;

//===----------------------------------------------------------------------===//
// Branches
//===----------------------------------------------------------------------===//

def BranchLayout : Layout<[Encoding<0x00010000, [Branch25], [DelayBit]>]>;
def BranchIfLayout : Layout<[AnyCondition<0, [Branch21], [DelayBit]>]>;
def CallLayout : Layout<[Encoding<0x00020000, [Call25], [DelayBit]>,
                         AnyCondition<0, [Call21], [DelayBit]>]>;

defvar TestSuffixes = [DelayBit, SuffixAt<"Hints", 3>];
def BitBranchLayout
    : Layout<[Encoding<0x10, [InB, Unsigned6, Branch9], TestSuffixes>,
              Encoding<0, [InB, InC, Branch9], TestSuffixes>]>;
defvar Tests = ["EQ", "NE", "LT", "GE", "LO", "HS"];
def CompareBranchLayout : Layout<!foldl(
    []<Encoding>, !range(Tests), Before, I,
    Before # [OneCondition<Tests[I], !or(I, 0x10), [InB, Unsigned6, Branch9],
                           TestSuffixes>,
              OneCondition<Tests[I], I, [InB, InC, Branch9], TestSuffixes>])>;

defvar DelayInOpcode = [SuffixAt<"Delayed", 16>];
def JumpLayout : Layout<[Encoding<WithS12, [Signed12], DelayInOpcode>,
                         Encoding<WithU6, [Unsigned6], DelayInOpcode>,
                         Encoding<WithC, [InC], DelayInOpcode>,
                         AnyCondition<IfWithU6, [Unsigned6], DelayInOpcode>,
                         AnyCondition<IfWithC, [InC], DelayInOpcode>]>;
def CountLayout
    : Layout<[Encoding<WithS12, [RegisterB, Branch13], DelayInOpcode>]>;
def LoopLayout : Layout<[Encoding<WithS12, [Branch13]>,
                         Encoding<WithU6, [Ahead7]>,
                         AnyCondition<IfWithU6, [Ahead7]>]>;
