//===-- RISCVFeaturesXise.td - xise extensions -------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The subtarget features and control registers of the xise extensions.
//
//===----------------------------------------------------------------------===//

def FeatureVendorXMMul
    : RISCVExtension<"xmmul", 1, 0, "'XMMul' (Montgomery Multiplication)",
                     [FeatureStdExtZicsr]>;
def HasVendorXMMul
    : Predicate<"Subtarget->hasVendorXMMul()">,
      AssemblerPredicate<(all_of FeatureVendorXMMul),
                         "'XMMul' (Montgomery Multiplication)">;

let FeaturesRequired = [{ {RISCV::FeatureVendorXMMul} }] in
def SysRegMMULCTL : SysReg<"mmulctl", 0x800>;
