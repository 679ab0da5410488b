//===-- RISCVFeaturesXise.td - xise extensions -------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The subtarget features and control registers of the xise extensions.
//
//===----------------------------------------------------------------------===//

class XiseExtension<string Name, string Title>
    : RISCVExtension<Name, 1, 0, Title, [FeatureStdExtZicsr]>;
class HasXiseExtension<RISCVExtension Feature>
    : Predicate<"Subtarget->" # !subst("Has", "has", NAME) # "()">,
      AssemblerPredicate<(all_of Feature), Feature.Desc>;

def FeatureVendorXMMul
    : XiseExtension<"xmmul", "'XMMul' (Montgomery Multiplication)">;
def FeatureVendorXPresent
    : XiseExtension<"xpresent", "'XPresent' (PRESENT Block Cipher)">;
def FeatureVendorXMWord
    : XiseExtension<"xmword", "'XMWord' (256-bit Multiply-Accumulate)">;
def FeatureVendorXCRF
    : XiseExtension<"xcrf", "'XCRF' (128-bit Cryptographic Register File)">;
def FeatureVendorXMALU
    : XiseExtension<"xmalu", "'XMALU' (Binary-Field Coprocessor)">;
def FeatureVendorXUser
    : XiseExtension<"xuser", "'XUser' (Users' Own Instructions)">;

def HasVendorXMMul : HasXiseExtension<FeatureVendorXMMul>;
def HasVendorXPresent : HasXiseExtension<FeatureVendorXPresent>;
def HasVendorXMWord : HasXiseExtension<FeatureVendorXMWord>;
def HasVendorXCRF : HasXiseExtension<FeatureVendorXCRF>;
def HasVendorXMALU : HasXiseExtension<FeatureVendorXMALU>;
def HasVendorXUser : HasXiseExtension<FeatureVendorXUser>;

multiclass XiseSysRegs<string Stem, int First, int Count> {
  foreach I = !range(Count) in
  def NAME # I : SysReg<Stem # I, !add(First, I)>;
}

let FeaturesRequired = [{ {RISCV::FeatureVendorXMMul} }] in
def SysRegMMULCTL : SysReg<"mmulctl", 0x800>;

let FeaturesRequired = [{ {RISCV::FeatureVendorXPresent} }] in {
defm SysRegBLK : XiseSysRegs<"blk", 0x810, 2>;
defm SysRegIBLK : XiseSysRegs<"iblk", 0x812, 2>;
defm SysRegKEY : XiseSysRegs<"key", 0x814, 4>;
}

let FeaturesRequired = [{ {RISCV::FeatureVendorXMWord} }] in
defm SysRegFE : XiseSysRegs<"fe", 0x820, 8>;

let FeaturesRequired = [{ {RISCV::FeatureVendorXCRF} }] in
def SysRegCRFFLAGS : SysReg<"crfflags", 0x830>;
