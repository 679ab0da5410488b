//===-- ARCInstrFormats.td - ARC formats -------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One instruction here stands for all the encodings of its mnemonic. A source
// may be a register, an immediate or a symbol, and ARCEncoding.cpp tells from
// the operands which encoding the assembler will take.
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

def Address : Operand<i32> {
  let MIOperandInfo = (ops Src, Src);
  let PrintMethod = "printAddress";
}

def Label : Operand<OtherVT>;

// An ARCCC::CondCode, as in "bne", or as in "add.ne" and by default always.
def Condition : Operand<i32> { let PrintMethod = "printCondition"; }
def Suffix : Operand<i32> { let PrintMethod = "printConditionSuffix"; }
def Guard : PredicateOperand<i32, (ops i32imm), (ops (i32 0))> {
  let PrintMethod = "printConditionSuffix";
}

//===----------------------------------------------------------------------===//
// Target flags, which ARCBaseInfo.h mirrors
//===----------------------------------------------------------------------===//

class Form<bits<3> V> { bits<3> Value = V; }
def FormFixed   : Form<0>; // Always of its Size.
def FormBinary  : Form<1>; // op a, b, c
def FormUnary   : Form<2>; // op a, c
def FormMove    : Form<3>; // mov a, c
def FormCompare : Form<4>; // op b, c
def FormLoad    : Form<5>;
def FormStore   : Form<6>;
def FormTyped   : Form<7>; // Its operands' types tell what may be long.

// The 16-bit encodings that several mnemonics have, on compact registers.
defvar ShortABC = 1;  // op_s a, b, c
defvar ShortBBC = 2;  // op_s b, b, c; or op_s b, c with one operand less
defvar ShortABU3 = 4; // op_s a, b, u3
defvar ShortBBU5 = 8; // op_s b, b, u5; or op_s b, u5

class ARCInst<dag Outs, dag Ins, string Syntax, Form F = FormFixed>
    : Instruction {
  let Namespace = "ARC";
  let OutOperandList = Outs;
  let InOperandList = Ins;
  let AsmString = Syntax;
  let Size = 4;
  let SchedRW = [WriteALU];
  let hasSideEffects = 0;
  let mayLoad = 0;
  let mayStore = 0;

  Form OperandForm = F;
  bits<4> ShortForms = 0;
  bits<2> AccessSizeLog2 = 0;
  bit WritesBase = 0;
  bit CanDelay = 0;
  // With ".f", Z tells whether the result is 0.
  bit CanSetZero = 0;

  let TSFlags{2-0} = F.Value;
  let TSFlags{6-3} = ShortForms;
  let TSFlags{8-7} = AccessSizeLog2;
  let TSFlags{9} = WritesBase;
  let TSFlags{10} = CanDelay;
  let TSFlags{11} = CanSetZero;
}

class Pseudo<dag Outs, dag Ins> : ARCInst<Outs, Ins, ""> {
  let isPseudo = 1;
}

//===----------------------------------------------------------------------===//
// Formats
//===----------------------------------------------------------------------===//

class Binary<string Name, int Short = 0>
    : ARCInst<(outs GPR:$a), (ins Src:$b, Src:$c, Guard:$cc),
              Name # "$cc\t$a, $b, $c", FormBinary> {
  let ShortForms = Short;
}

class BinaryWithFlags<string Name, list<Register> Reads = []>
    : ARCInst<(outs GPR:$a), (ins Src:$b, Src:$c), Name # ".f\t$a, $b, $c",
              FormBinary> {
  let Uses = Reads;
  let Defs = [CC];
  let SchedRW = [WriteALU, WriteAlso];
  let hasPostISelHook = 1;
}

class Unary<string Name, int Short = 0>
    : ARCInst<(outs GPR:$a), (ins Src:$c), Name # "\t$a, $c", FormUnary> {
  let ShortForms = Short;
}

class Compare<string Name, int Short = 0>
    : ARCInst<(outs), (ins Src:$b, Src:$c), Name # "\t$b, $c", FormCompare> {
  let ShortForms = Short;
  let Defs = [CC];
}

class AccumulateWrites<string Name> {
  bit IsDouble = !and(!ne(Name, "mac"), !ne(Name, "macu"));
  SchedWrite Issue = !if(IsDouble, WriteWideMultiply, WriteMultiply);
  SchedWrite Half = !if(IsDouble, WriteAlso, WriteAccumulator);
}

// The result stays in the accumulator. The second form also writes it to a, or
// to the pair that starts there.
multiclass Accumulate<string Name, string NameTo, list<Register> Reads> {
  defvar Sources = [ReadSource, ReadSourceOrAccumulator, ReadAccumulator,
                    ReadAccumulator];
  let Uses = Reads, Defs = [R58, R59] in {
    defvar Writes = AccumulateWrites<Name>;
    let SchedRW = [Writes.Half, Writes.Half, Writes.Issue] # Sources in
    def "" : ARCInst<(outs), (ins SrcB:$b, SrcC:$c), Name # "\t0, $b, $c",
                     FormTyped>;
    defvar To = AccumulateWrites<NameTo>;
    let SchedRW = [To.Issue, To.Half, To.Half, WriteAlso] # Sources in
    def _TO : ARCInst<(outs GPR:$a), (ins Src:$b, Src:$c),
                      NameTo # "\t$a, $b, $c", FormBinary>;
  }
}

multiclass Load<string Name, int SizeLog2> {
  let mayLoad = 1, AccessSizeLog2 = SizeLog2 in {
    let SchedRW = [WriteLoad] in {
      def "" : ARCInst<(outs GPR:$a), (ins Address:$address),
                       Name # "\t$a, $address", FormLoad>;
      if SizeLog2 then
      def _AS : ARCInst<(outs GPR:$a), (ins Address:$address),
                        Name # ".as\t$a, $address", FormLoad>;
    }
    let SchedRW = [WriteLoad, WriteAlso], WritesBase = 1,
        Constraints = "$updated = $b" in
    foreach Mode = [["_PRE", ".a"], ["_POST", ".ab"]] in
    def NAME # Mode[0] : ARCInst<(outs GPR:$a, GPR:$updated), (ins GPR:$b, Src:$c),
                          Name # Mode[1] # "\t$a, [$b, $c]", FormLoad>;
  }
}

multiclass Store<string Name, int SizeLog2> {
  let mayStore = 1, AccessSizeLog2 = SizeLog2 in {
    def "" : ARCInst<(outs), (ins Src:$value, Address:$address),
                     Name # "\t$value, $address", FormStore>;
    let WritesBase = 1, Constraints = "$updated = $b" in
    foreach Mode = [["_PRE", ".a"], ["_POST", ".ab"]] in
    def NAME # Mode[0] : ARCInst<(outs GPR:$updated),
                          (ins Src:$value, GPR:$b, i32imm:$offset),
                          Name # Mode[1] # "\t$value, [$b, $offset]", FormStore>;
  }
}

class Jump<dag Ins, string Syntax, int Bytes = 4>
    : ARCInst<(outs), Ins, Syntax> {
  let Size = Bytes;
  let SchedRW = [WriteJump];
  let CanDelay = 1;
}
