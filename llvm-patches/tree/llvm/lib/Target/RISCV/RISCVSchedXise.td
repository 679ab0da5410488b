//===-- RISCVSchedXise.td - xise scheduling models ---------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The e2 and i5 cycle models of docs/isa.md. Both cores issue in order through one
// pipeline. An issue cycle is a micro-op: as a reserved resource, it would look
// like a stall that other instructions could fill. A conditional branch is
// modelled as not taken, and a CRF access as 16-byte aligned.
//
//===----------------------------------------------------------------------===//

class XiseModel<int TakenBranch, bit HasStalls> : SchedMachineModel {
  // Both values mean "in order". 0 makes the scheduler avoid stalls before all
  // else, and 1 lets it save registers first.
  let MicroOpBufferSize = !if(HasStalls, 0, 1);
  let IssueWidth = 1;
  let LoadLatency = 2;
  let MispredictPenalty = !sub(TakenBranch, 1);
  let CompleteModel = 0;
}

class XiseTiming<int Issue, int Ready = Issue> {
  int NumMicroOps = Issue;
  int Latency = Ready;
}

multiclass XiseWrites<list<SchedWrite> Writes, XiseTiming Timing> {
  let Latency = Timing.Latency, NumMicroOps = Timing.NumMicroOps,
      RetireOOO = 1 in
  foreach Write = Writes in
  def : WriteRes<Write, []>;
}

multiclass XiseCore<XiseTiming Load, XiseTiming Store, XiseTiming Multiply,
                    XiseTiming Jump> {
  defm : XiseWrites<[WriteIALU, WriteIALU32, WriteShiftImm, WriteShiftImm32,
                     WriteShiftReg, WriteShiftReg32, WriteJmp, WriteCSR,
                     WriteNop], XiseTiming<1>>;
  defm : XiseWrites<[WriteLDB, WriteLDH, WriteLDW, WriteLDD, WriteAtomicW,
                     WriteAtomicD, WriteAtomicLDW, WriteAtomicLDD], Load>;
  defm : XiseWrites<[WriteSTB, WriteSTH, WriteSTW, WriteSTD, WriteAtomicSTW,
                     WriteAtomicSTD], Store>;
  defm : XiseWrites<[WriteIMul, WriteIMul32], Multiply>;
  defm : XiseWrites<[WriteIDiv, WriteIDiv32, WriteIRem, WriteIRem32],
                    XiseTiming<34>>;
  defm : XiseWrites<[WriteJal, WriteJalr], Jump>;
  def : InstRW<[WriteIALU], (instrs COPY)>;
  // The linker turns a call's two instructions into one.
  def : InstRW<[WriteJal], (instrs PseudoCALL, PseudoCALLReg, PseudoTAIL)>;

  foreach Read = [ReadJmp, ReadJalr, ReadCSR, ReadStoreData, ReadMemBase,
                  ReadIALU, ReadIALU32, ReadShiftImm, ReadShiftImm32,
                  ReadShiftReg, ReadShiftReg32, ReadIDiv, ReadIDiv32, ReadIRem,
                  ReadIRem32, ReadIMul, ReadIMul32, ReadAtomicWA, ReadAtomicWD,
                  ReadAtomicDA, ReadAtomicDD, ReadAtomicLDW, ReadAtomicLDD,
                  ReadAtomicSTW, ReadAtomicSTD] in
  def : ReadAdvance<Read, 0>;

  // These get LLVM's defaults: LoadLatency for a load, and 1 for the rest.
  defm : UnsupportedSchedD;
  defm : UnsupportedSchedF;
  defm : UnsupportedSchedSFB;
  defm : UnsupportedSchedV;
  defm : UnsupportedSchedXsfvcp;
  defm : UnsupportedSchedZabha;
  defm : UnsupportedSchedZba;
  defm : UnsupportedSchedZbb;
  defm : UnsupportedSchedZbc;
  defm : UnsupportedSchedZbkb;
  defm : UnsupportedSchedZbkx;
  defm : UnsupportedSchedZbs;
  defm : UnsupportedSchedZfa;
  defm : UnsupportedSchedZfh;
  defm : UnsupportedSchedZvk;
}

def XiseE2Model : XiseModel<TakenBranch = 2, HasStalls = false>;
let SchedModel = XiseE2Model in
defm XiseE2 : XiseCore<Load = XiseTiming<2>, Store = XiseTiming<2>,
                       Multiply = XiseTiming<2>, Jump = XiseTiming<2>>;

def XiseI5Model : XiseModel<TakenBranch = 3, HasStalls = true>;
let SchedModel = XiseI5Model in
defm XiseI5 : XiseCore<Load = XiseTiming<1, 2>, Store = XiseTiming<1>,
                       Multiply = XiseTiming<1, 2>, Jump = XiseTiming<3>>;

// An mmul of W words, or n bits, takes 2n + 1 + 8W cycles. All count as issue
// cycles: if they were latency, the scheduler would start it early to hide
// them.
class XiseMMulWrite<SchedMachineModel Model, int XLen, int W>
    : SchedWriteRes<[]> {
  let SchedModel = Model;
  let NumMicroOps = !add(!mul(2, XLen, W), 1, !mul(8, W));
}

// Picks the timing by the length in operand Index.
class XiseMMulByWords<SchedMachineModel Model, int XLen, int Index>
    : SchedWriteVariant<!listconcat(
          !foreach(W, !range(1, 32),
                   SchedVar<MCSchedPredicate<CheckImmOperand<Index, W>>,
                            [XiseMMulWrite<Model, XLen, W>]>),
          [SchedVar<NoSchedPred, [XiseMMulWrite<Model, XLen, 32>]>])> {
  let SchedModel = Model;
}

// The rows that both models share. Other instructions of the extensions have
// the class of a base instruction.
multiclass XiseExtensions<SchedMachineModel Model> {
  let SchedModel = Model in {
    def : InstRW<[XiseMMulByWords<Model, 32, 4>], (instrs MMUL)>;
    def : InstRW<[XiseMMulByWords<Model, 64, 4>], (instrs MMUL_RV64)>;
    def : InstRW<[XiseMMulByWords<Model, 32, 5>], (instrs PseudoMMULPartial)>;
    def Step : SchedWriteRes<[]> { let NumMicroOps = 2; }
    def : InstRW<[!cast<SchedWrite>(NAME # "Step")], (instrs MMUL_STEP)>;

    // A unit without a buffer makes the scheduler fill its stalls even on e2.
    def Accumulator : ProcResource<1> { let BufferSize = 1; }
    defvar Accumulator = !cast<ProcResource>(NAME # "Accumulator");
    def MWord : SchedWriteRes<[Accumulator]> {
      let Latency = 2;
      let RetireOOO = 1;
    }
    def ShAcc : SchedWriteRes<[Accumulator]>;
    def : InstRW<[!cast<SchedWrite>(NAME # "MWord")], (instrs MWORD)>;
    def : InstRW<[!cast<SchedWrite>(NAME # "ShAcc")], (instrs SHACC)>;

    // For the same reason. The latency comes from the instruction's definition.
    def UserUnit : ProcResource<1> { let BufferSize = 1; }
    def User : SchedWriteRes<[!cast<ProcResource>(NAME # "UserUnit")]>;
    def : InstRW<[!cast<SchedWrite>(NAME # "User")], (instregex "PseudoUSER")>;

    // All 15 cycles of crf.mul are issue cycles, so its readers never stall.
    let Latency = 15 in {
      def High : SchedWriteRes<[]> { let NumMicroOps = 15; }
      def Low : SchedWriteRes<[]> { let NumMicroOps = 0; }
    }
    defvar Product = [!cast<SchedWrite>(NAME # "High"),
                      !cast<SchedWrite>(NAME # "Low")];
    def ReadHalf : SchedReadAdvance<14, Product>;
    def : InstRW<Product, (instrs CRF_MUL)>;
    def : InstRW<[WriteIALU, !cast<SchedRead>(NAME # "ReadHalf")],
                 (instrs CRF_MFHI, CRF_MFLO)>;
  }
}

defm XiseE2 : XiseExtensions<XiseE2Model>;
defm XiseI5 : XiseExtensions<XiseI5Model>;
