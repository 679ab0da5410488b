//===-- RISCVInstrInfoXMMul.td - xmmul instructions --------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The xmmul extension: a Montgomery product of operands in memory.
//
// There are no patterns, as a pattern cannot attach four memory operands. See
// RISCVXiseISel.cpp.
//
//===----------------------------------------------------------------------===//

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

def MMulWordsAsmOperand : AsmOperandClass {
  let Name = "MMulWords";
  let PredicateMethod = "isImmInRange<1, 32>";
  let RenderMethod = "addImmOperands";
  let DiagnosticType = "InvalidMMulWords";
}

// The operands' length in XLEN-bit words. Its field holds 32 as 0.
def mmulwords : Operand<XLenVT> {
  let ParserMatchClass = MMulWordsAsmOperand;
  let DecoderMethod = "decodeMMulWords";
  let OperandType = "OPERAND_IMMEDIATE";
}

//===----------------------------------------------------------------------===//
// Instructions
//===----------------------------------------------------------------------===//

let Predicates = [HasVendorXMMul], hasSideEffects = 0, mayLoad = 1,
    mayStore = 1 in {

// rd is read like the others: it holds the result's address.
let DecoderNamespace = "Xise" in
def MMUL : RVInstR4<0, 0, OPC_CUSTOM_0, (outs),
                    (ins GPR:$rd, GPR:$rs1, GPR:$rs2, GPR:$rs3,
                         mmulwords:$words),
                    "mmul", "$rd, $rs1, $rs2, $rs3, $words">,
           Sched<[]> {
  bits<5> words;

  let Inst{26-25} = words{4-3};
  let Inst{14-12} = words{2-0};
}

// One whole product in partial mode. It stays one instruction until the last
// pass, so that no call, return or other product can land where PARTIAL is set.
// RISCVXiseExpandPseudo.cpp has its expansion and its size.
let Constraints = "@earlyclobber $scratch" in
def PseudoMMULPartial : Pseudo<(outs GPRNoX0:$scratch),
                               (ins GPR:$rd, GPR:$rs1, GPR:$rs2, GPR:$rs3,
                                    mmulwords:$words), []>,
                        Sched<[]>;

} // Predicates = [HasVendorXMMul]
