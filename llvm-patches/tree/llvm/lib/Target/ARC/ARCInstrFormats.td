//===-- ARCInstrFormats.td - ARC formats -------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One instruction here stands for all the encodings of its mnemonic. A source
// may be a register, an immediate or a symbol, and the operands choose among
// the encodings of ARCLayouts.td and ARCShortForms.td.
//
// An instruction is either an Operation, which the assembler knows, or it is
// written as one.
//
//===----------------------------------------------------------------------===//

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

def Src : RegisterOperand<GPR> { let OperandType = "OPERAND_UNKNOWN"; }

// For FormTyped: a register or a long immediate, and for c also a u6.
let OperandNamespace = "ARCII" in {
def SrcB : RegisterOperand<GPR> { let OperandType = "OPERAND_B"; }
def SrcC : RegisterOperand<GPR> { let OperandType = "OPERAND_C"; }
}

def Address : Operand<i32> { let MIOperandInfo = (ops Src, Src); }

def Label : Operand<OtherVT>;

// An ARCCC::CondCode, which in a Guard is by default "always".
def Condition : Operand<i32>;
def Guard : PredicateOperand<i32, (ops i32imm), (ops (i32 0))>;

// Roles of operands, from ARCOperations.h.
defvar LateResult = "Result | NotLoopCount";
defvar Base = "InBrackets | NoWindow";
defvar Offset = "InBrackets | NoWindow | Optional";
defvar AuxAddress = "InBrackets | Auxiliary";
defvar Tested = ["NoWindow", "NoWindow", "Label"];

//===----------------------------------------------------------------------===//
// Target flags, which ARCBaseInfo.h mirrors
//===----------------------------------------------------------------------===//

class Form<bits<3> V> { bits<3> Value = V; }
def FormFixed   : Form<0>; // No operand may become a long immediate.
def FormBinary  : Form<1>; // op a, b, c
def FormUnary   : Form<2>; // op a, c
def FormMove    : Form<3>; // mov a, c
def FormCompare : Form<4>; // op b, c
def FormLoad    : Form<5>;
def FormStore   : Form<6>;
def FormTyped   : Form<7>; // Its operands' types tell what may be long.

class ARCInst<dag Outs, dag Ins, Form F = FormFixed> : Instruction {
  let Namespace = "ARC";
  let OutOperandList = Outs;
  let InOperandList = Ins;
  let SchedRW = [WriteALU];
  let hasSideEffects = 0;
  let mayLoad = 0;
  let mayStore = 0;

  Form OperandForm = F;
  bits<2> AccessSizeLog2 = 0;
  bit WritesBase = 0;
  bit CanDelay = 0;
  // With ".f", Z tells whether the result is 0.
  bit CanSetZero = 0;

  let TSFlags{2-0} = F.Value;
  let TSFlags{4-3} = AccessSizeLog2;
  let TSFlags{5} = WritesBase;
  let TSFlags{6} = CanDelay;
  let TSFlags{7} = CanSetZero;

  // How it is written: as which operation, with which suffixes, and with what
  // for each operand and for the condition. ARCEncoding.cpp reads these.
  Instruction Self = !cast<Instruction>(NAME);
  Instruction WrittenAs = Self;
  string Suffixes = "0";
  list<string> Written = ["operand(0)", "operand(1)", "operand(2)"];
  string WrittenList = Braces<Written>.Text;
  string WrittenCondition = "number(ARCCC::Always)";
}

def Spellings : GenericTable {
  let FilterClass = "ARCInst";
  let CppTypeName = "Spelling";
  let Fields = ["Self", "WrittenAs", "Suffixes", "WrittenList",
                "WrittenCondition"];
  string TypeOf_Suffixes = "code";
  string TypeOf_WrittenList = "code";
  string TypeOf_WrittenCondition = "code";
}

class Alias<Operation Op, dag Outs, dag Ins, Form F = FormFixed>
    : ARCInst<Outs, Ins, F> {
  let WrittenAs = Op.Opcode;
}

// Size is an upper bound on what it becomes.
class Pseudo<dag Outs, dag Ins> : ARCInst<Outs, Ins> {
  let isPseudo = 1;
  let Size = 4;
}

//===----------------------------------------------------------------------===//
// Formats
//===----------------------------------------------------------------------===//

class Binary<string Name, bits<5> Major, bits<6> Sub, string To = "Result">
    : ARCInst<(outs GPR:$a), (ins Src:$b, Src:$c, Guard:$cc), FormBinary>,
      Operation<Name, TwoSources<Major, Sub>.Bits, BinaryLayout,
                [To, "Plain", "Plain"]> {
  let WrittenCondition = "operand(3)";
}

// A product or a quotient comes too late for lp_count.
class Product<string Name, bits<5> Major, bits<6> Sub>
    : Binary<Name, Major, Sub, LateResult>;

class BinaryWithFlags<Operation Op, list<Register> Reads = []>
    : Alias<Op, (outs GPR:$a), (ins Src:$b, Src:$c), FormBinary> {
  let Suffixes = "SetsFlags";
  let Uses = Reads;
  let Defs = [CC];
  let SchedRW = [WriteALU, WriteAlso];
  let hasPostISelHook = 1;
}

class Unary<string Name, bits<5> Major, bits<6> Sub>
    : ARCInst<(outs GPR:$a), (ins Src:$c), FormUnary>,
      Operation<Name, OneSource<Major, Sub>.Bits, UnaryLayout,
                ["Result", "Plain"]>;

defvar AlwaysFlags = 0x8000;

class Compare<string Name, bits<6> Sub>
    : ARCInst<(outs), (ins Src:$b, Src:$c), FormCompare>,
      Operation<Name, !or(TwoSources<4, Sub>.Bits, AlwaysFlags), CompareLayout,
                ["Plain", "Plain"]> {
  let Defs = [CC];
}

class Bare<string Name, bits<32> Own>
    : ARCInst<(outs), (ins)>, Operation<Name, Own, BareLayout, [], "SetsFlags">;

class AccumulateWrites<string Name> {
  bit IsDouble = !and(!ne(Name, "mac"), !ne(Name, "macu"));
  SchedWrite Issue = !if(IsDouble, WriteWideMultiply, WriteMultiply);
  SchedWrite Half = !if(IsDouble, WriteAlso, WriteAccumulator);
}
defvar AccumulateReads = [ReadSource, ReadSourceOrAccumulator, ReadAccumulator,
                          ReadAccumulator];

// The result goes to the accumulator, and to a or the pair that starts there.
class AccumulateTo<string Name, bits<6> Sub, list<Register> Reads>
    : ARCInst<(outs GPR:$a), (ins Src:$b, Src:$c), FormBinary>,
      Operation<Name, TwoSources<5, Sub>.Bits, BinaryLayout,
                [LateResult # !if(AccumulateWrites<Name>.IsDouble,
                                  " | Pair | NoWindow", ""),
                 "Plain", "Plain"]> {
  defvar Writes = AccumulateWrites<Name>;
  let Uses = Reads;
  let Defs = [R58, R59];
  let SchedRW = [Writes.Issue, Writes.Half, Writes.Half, WriteAlso] #
                AccumulateReads;
}

// The result stays in the accumulator.
class Accumulate<Operation Op, list<Register> Reads>
    : Alias<Op, (outs), (ins SrcB:$b, SrcC:$c), FormTyped> {
  defvar Writes = AccumulateWrites<Op.Name>;
  let Written = ["number(0)", "operand(0)", "operand(1)"];
  let Uses = Reads;
  let Defs = [R58, R59];
  let SchedRW = [Writes.Half, Writes.Half, Writes.Issue] # AccumulateReads;
}

class Load<int SizeLog2> : ARCInst<(outs GPR:$a), (ins Address:$address),
                                   FormLoad> {
  let mayLoad = 1;
  let AccessSizeLog2 = SizeLog2;
  let SchedRW = [WriteLoad];
}

class LoadOperation<string Name, int SizeLog2, Layout L, string Without = "0">
    : Load<SizeLog2>,
      Operation<Name, 0, L, [LateResult, Base, Offset], Without>;

// The other address modes of the load that is written as Op with Always.
multiclass LoadModes<ARCInst Op, string Always = "0"> {
  let WrittenAs = Op in {
    if Op.AccessSizeLog2 then
    let Suffixes = Always # " | Scaled" in
    def _AS : Load<Op.AccessSizeLog2>;

    let mayLoad = 1, AccessSizeLog2 = Op.AccessSizeLog2, WritesBase = 1,
        SchedRW = [WriteLoad, WriteAlso], Constraints = "$updated = $b",
        Written = ["operand(0)", "operand(2)", "operand(3)"] in
    foreach Mode = [["_PRE", "UpdatesBefore"], ["_POST", "UpdatesAfter"]] in
    let Suffixes = Always # " | " # Mode[1] in
    def NAME # Mode[0] : ARCInst<(outs GPR:$a, GPR:$updated),
                                 (ins GPR:$b, Src:$c), FormLoad>;
  }
}

multiclass Store<string Name, int SizeLog2, int SizeCode> {
  let mayStore = 1, AccessSizeLog2 = SizeLog2 in {
    def "" : ARCInst<(outs), (ins Src:$value, Address:$address), FormStore>,
             Operation<Name, !or(0x18000000, !shl(SizeCode, 1)), StoreLayout,
                       ["NoWindow", Base, Offset]>;
    let WritesBase = 1, Constraints = "$updated = $b",
        WrittenAs = !cast<Instruction>(NAME),
        Written = ["operand(1)", "operand(2)", "operand(3)"] in
    foreach Mode = [["_PRE", "UpdatesBefore"], ["_POST", "UpdatesAfter"]] in
    let Suffixes = Mode[1] in
    def NAME # Mode[0] : ARCInst<(outs GPR:$updated),
                                 (ins Src:$value, GPR:$b, i32imm:$offset),
                                 FormStore>;
  }
}

class Jump<dag Ins> : ARCInst<(outs), Ins> {
  let SchedRW = [WriteJump];
  let CanDelay = 1;
}
