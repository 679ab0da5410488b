//===-- ARC.td - The ARC target ----------------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The little-endian ARCv2 EM core.
//
//===----------------------------------------------------------------------===//

include "llvm/TableGen/SearchableTable.td"
include "llvm/Target/Target.td"

def FeatureAccumulator
    : SubtargetFeature<"accumulator", "HasAccumulator", "true",
                       "r58 and r59, and the multiplications that use them">;
def FeatureLongCalls : SubtargetFeature<"long-calls", "LongCalls", "true",
                                        "Call by absolute address">;
def FeatureUnaligned : SubtargetFeature<"unaligned-access", "UnalignedAccess",
                                        "true",
                                        "Loads and stores may be misaligned">;

include "ARCRegisterInfo.td"
include "ARCAuxRegisters.td"
include "ARCSchedule.td"
include "ARCFields.td"
include "ARCLayouts.td"
include "ARCInstrFormats.td"
include "ARCInstrInfo.td"
include "ARCInstrInfoAssembly.td"
include "ARCShortForms.td"
include "ARCPatterns.td"
include "ARCInstrInfoBoard.td"

include "ARCInstrFormatsAPEX.td"
include "ARCInstrInfoXCRF.td"
include "ARCInstrInfoXMMul.td"
include "ARCInstrInfoXMWord.td"
include "ARCInstrInfoXPresent.td"
include "ARCInstrInfoXY.td"
include "ARCInstrInfoXUser.td"

def : ProcessorModel<"em", EMModel, [FeatureAccumulator]>;
def : ProcessorModel<"em4_dmips", EMModel, []>;

def ARCInstrInfo : InstrInfo {
  let guessInstructionProperties = 0;
}

def ARC : Target {
  let InstructionSet = ARCInstrInfo;
  let AllowRegisterRenaming = 1;
}
