//===-- RISCVXise.td - xise extensions and cores -----------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// All that xise adds to the RISC-V target description.
//
//===----------------------------------------------------------------------===//

include "llvm/Target/XiseSelection.td"

include "RISCVFeaturesXise.td"
include "RISCVRegisterInfoXise.td"
include "RISCVInstrFormatsXise.td"
include "RISCVInstrInfoXCRF.td"
include "RISCVInstrInfoXMALU.td"
include "RISCVInstrInfoXMMul.td"
include "RISCVInstrInfoXMWord.td"
include "RISCVInstrInfoXPresent.td"
include "RISCVInstrInfoXUser.td"
include "RISCVSchedXise.td"

def XISE_E2 : RISCVProcessorModel<"xise-e2", XiseE2Model,
                                  [Feature32Bit,
                                   FeatureStdExtE,
                                   FeatureStdExtC,
                                   FeatureStdExtZicsr,
                                   FeatureVendorXMMul],
                                  [FeaturePostRAScheduler]>;

def XISE_I5 : RISCVProcessorModel<"xise-i5", XiseI5Model,
                                  [Feature32Bit,
                                   FeatureStdExtI,
                                   FeatureStdExtM,
                                   FeatureStdExtC,
                                   FeatureStdExtZicsr,
                                   FeatureVendorXCRF,
                                   FeatureVendorXMALU,
                                   FeatureVendorXMMul,
                                   FeatureVendorXMWord,
                                   FeatureVendorXPresent],
                                  [FeaturePostRAScheduler]>;
