//===-- RISCVInstrFormatsXise.td - xise formats ------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the descriptions of the xise instructions share.
//
//===----------------------------------------------------------------------===//

// An R-type instruction. A field that it has no operand for is zero.
class XiseInstR<RISCVOpcode Opcode, bits<3> Funct3, bits<7> Funct7, string Name,
                dag Outs, dag Ins>
    : RVInstR<Funct7, Funct3, Opcode, Outs, Ins, Name, ""> {
  defvar All = !con(!setdagop(Outs, ins), Ins);
  defvar Names = !foreach(I, !range(!size(All)), !getdagname(All, I));
  defvar Syntax = !interleave(!foreach(N, Names, "$" # N), ", ");

  let AsmString = Name # !if(!empty(Names), "", "\t" # Syntax);
  let rd = !if(!eq(!find(Syntax, "$rd"), -1), 0, ?);
  let rs1 = !if(!eq(!find(Syntax, "$rs1"), -1), 0, ?);
  let rs2 = !if(!eq(!find(Syntax, "$rs2"), -1), 0, ?);

  let DecoderNamespace = "Xise";
  let SchedRW = [WriteIALU];
  let hasSideEffects = 0;
  let mayLoad = 0;
  let mayStore = 0;
}

// Reads and writes of the control registers, from First on, that hold a piece
// of hidden state. Unlike the plain CSR instructions, these leave other code
// free to move.
class XiseControlAccess<SysReg First, XiseIntrinsic I, dag Outs, dag Ins>
    : Pseudo<Outs, Ins, []>, Sched<[WriteCSR]>, XiseSelects<I> {
  let FirstCSR = First.Encoding;
  let hasSideEffects = 0;
  let mayLoad = 0;
  let mayStore = 0;
}

class XiseStateRead<SysReg First, XiseIntrinsic Get>
    : XiseControlAccess<First, Get, (outs GPR:$rd), (ins csr_sysreg:$csr)>,
      PseudoInstExpansion<(CSRRS GPR:$rd, csr_sysreg:$csr, X0)>;

multiclass XiseStateAccess<SysReg First, XiseIntrinsic Get, XiseIntrinsic Set> {
  def Read : XiseStateRead<First, Get>;
  def Write : XiseControlAccess<First, Set, (outs),
                                (ins csr_sysreg:$csr, GPR:$rs1)>,
              PseudoInstExpansion<(CSRRW X0, csr_sysreg:$csr, GPR:$rs1)>;
}
