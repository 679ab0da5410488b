//===-- ARCSchedule.td - The em cycle model ----------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The em column of docs/isa.md. The core issues in order, and an issue cycle is
// a micro-op. A conditional branch is modelled as not taken.
//
//===----------------------------------------------------------------------===//

def EMModel : SchedMachineModel {
  let MicroOpBufferSize = 0;
  let IssueWidth = 1;
  let LoadLatency = 2;
  let MispredictPenalty = 1;
  let CompleteModel = 0;
}

// Each function takes a MachineInstr, and for llvm-mca an MCInst.
class Holds<string Function>
    : MCSchedPredicate<CheckFunctionPredicate<"ARCAsm::" # Function,
                                              "ARC::" # Function>>;
def HasLongImmediate : Holds<"hasLongImmediate">;
def HasDelaySlot : Holds<"hasDelaySlot">;
def HasConstantC : SchedPredicate<[{
  !MI->getOperand(MI->getNumExplicitDefs() + 1).isReg()
}]>;

let SchedModel = EMModel in {

// If the result is ready when the issue cycles end, Ready is 1, as there is no
// latency for the scheduler to hide.
class Timing<int Issue, int Ready = 1> : SchedWriteRes<[]> {
  let NumMicroOps = Issue;
  let Latency = Ready;
  // Otherwise llvm-mca would have each result wait for the one before.
  let RetireOOO = 1;
}

class WithLongImmediate<int Issue, int Ready = 1>
    : SchedWriteVariant<[
          SchedVar<HasLongImmediate, [Timing<!add(Issue, 1)>]>,
          SchedVar<NoSchedPred, [Timing<Issue, Ready>]>]>;

def WriteALU : WithLongImmediate<1>;
def WriteLoad : WithLongImmediate<1, 2>;
def WriteMultiply : WithLongImmediate<1, 2>;
def WriteWideMultiply : WithLongImmediate<2>;
def WriteDivide : WithLongImmediate<34>;
def WriteAuxRead : WithLongImmediate<4>;
def WriteJump : SchedWriteVariant<[
    SchedVar<HasDelaySlot, [Timing<1>]>,
    SchedVar<HasLongImmediate, [Timing<3>]>,
    SchedVar<NoSchedPred, [Timing<2>]>]>;
// One cycle, and one for each register.
def WriteFrame : SchedWriteVariant<
    !foreach(N, !range(1, 18),
             SchedVar<Holds<"listsRegisters<" # N # ">">, [Timing<!add(N, 1)>]>) #
    [SchedVar<NoSchedPred, [Timing<1>]>]>;
def WriteCRFMultiply : Timing<15>;
// An mmul of W words, or n = 32W bits, takes 2n + 1 + 8W cycles. llvm-mca does
// not see mmulwords, and takes 256 bits.
class MMulTiming<int Words> : Timing<!add(!mul(72, Words), 1)>;
def WriteMMul : SchedWriteVariant<
    !foreach(W, !range(1, 33),
             SchedVar<SchedPredicate<"MI->getOperand(3).getImm() == " # W>,
                      [MMulTiming<W>]>) #
    [SchedVar<NoSchedPred, [MMulTiming<8>]>]>;
def WriteMMulStep : Timing<2>;
// An instruction's second result: the flags, hidden state or an updated base.
def WriteAlso : Timing<0>;

// One multiply-accumulate never waits for the accumulator of the one before.
// Only registers count as reads, so the second is c or the accumulator.
def WriteAccumulator : Timing<0, 2>;
def ReadSource : SchedReadAdvance<0>;
def ReadAccumulator : SchedReadAdvance<1, [WriteAccumulator]>;
def ReadSourceOrAccumulator : SchedReadVariant<[
    SchedVar<HasConstantC, [ReadAccumulator]>,
    SchedVar<NoSchedPred, [ReadSource]>]>;

} // SchedModel = EMModel
