//===-- ARCInstrInfoXCRF.td - xcrf on ARC ------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The 128-bit register file and its arithmetic.
//
//===----------------------------------------------------------------------===//

def XCRF : Extension<XiseCRF, "128-bit register file">;

def AUX_CRFFLAGS : AuxRegister<XCRF, 0x830>;

//===----------------------------------------------------------------------===//
// Instructions
//===----------------------------------------------------------------------===//

class CRFInst<int Function, string Name, dag Outs, dag Ins>
    : APEX3<XCRF, !add(0x10, Function), "crf_" # Name, Outs, Ins>;

class CRFBinary<int Function, string Name>
    : CRFInst<Function, Name, (outs CRF:$a), (ins CRF:$b, CRF:$c)>;

let SchedRW = [WriteALU, WriteAlso] in {
  let isCommutable = 1 in {
    def CRF_ADD : CRFBinary<0, "add">, XiseSelects<int_xise_crf_add>;
    def CRF_ADDC : CRFBinary<1, "addc">, XiseSelects<int_xise_crf_addc>;
  }
  def CRF_SUB : CRFBinary<2, "sub">, XiseSelects<int_xise_crf_sub>;
  def CRF_SUBB : CRFBinary<3, "subb">, XiseSelects<int_xise_crf_subb>;
}

def CRF_CMP : CRFBinary<4, "cmp">;
def CRF_SHL : CRFBinary<5, "shl">;
def CRF_SHR : CRFBinary<6, "shr">;

let SchedRW = [WriteCRFMultiply, WriteAlso] in
def CRF_MUL : CRFInst<7, "mul", (outs), (ins CRF:$b, CRF:$c)>,
              XiseSelects<int_xise_crf_mul>;
def CRF_MFHI : CRFInst<8, "mfhi", (outs CRF:$a), (ins)>,
               XiseSelects<int_xise_crf_mfhi>;
def CRF_MFLO : CRFInst<9, "mflo", (outs CRF:$a), (ins)>,
               XiseSelects<int_xise_crf_mflo>;
def CRF_MTHI : CRFInst<14, "mthi", (outs), (ins CRF:$b)>,
               XiseSelects<int_xise_crf_mthi>;
def CRF_MTLO : CRFInst<15, "mtlo", (outs), (ins CRF:$b)>,
               XiseSelects<int_xise_crf_mtlo>;

let isMoveReg = 1 in
def CRF_MV : CRFInst<10, "mv", (outs CRF:$a), (ins CRF:$b)>;
def CRF_SEL : CRFBinary<11, "sel">, XiseSelects<int_xise_crf_sel>;
def CRF_LUT : CRFInst<12, "lut", (outs GPR:$a), (ins SrcB:$b)>,
              XiseSelects<int_xise_crf_lut>;
let isReMaterializable = 1 in
def CRF_ZEXT : CRFInst<13, "zext", (outs CRF:$a), (ins SrcB:$b)>;

// c is an offset in bytes, or a lane.
defvar CRFAccess = ["InCRF", "NoWindow", "ByteOffset"];
let mayLoad = 1, SchedRW = [WriteLoad], Roles = CRFAccess in
def CRF_LD : APEX3<XCRF, 0x20, "crf_ld", (outs CRF:$a),
                   (ins SrcB:$b, i32imm:$c)>;
let mayStore = 1, Roles = CRFAccess in
def CRF_ST : APEX3<XCRF, 0x21, "crf_st", (outs),
                   (ins CRF:$a, SrcB:$b, i32imm:$c)>;
let Constraints = "$a = $old", Roles = ["InCRF", "Plain", "Lane"] in
def CRF_INS : APEX3<XCRF, 0x22, "crf_ins", (outs CRF:$a),
                    (ins CRF:$old, SrcB:$b, i32imm:$c)>;
let Roles = ["Result", "InCRF", "Lane"] in
def CRF_EXT : APEX3<XCRF, 0x23, "crf_ext", (outs GPR:$a),
                    (ins CRF:$b, i32imm:$c)>;

defm CARRY : StateAccess<AUX_CRFFLAGS, int_xise_crf_get_carry,
                         int_xise_crf_set_carry>;

def CRF_LUT_W : WithWindow<CRF_LUT>, WindowIntrinsic<int_xise_crf_lut>;
def CRF_ZEXT_W : WithWindow<CRF_ZEXT>, WindowIntrinsic<int_xise_crf_zext>;
def CRF_INS_W : WithWindow<CRF_INS>, WindowIntrinsic<int_xise_crf_ins>;
def CRF_EXT_W : WithWindow<CRF_EXT>, WindowIntrinsic<int_xise_crf_ext>;

// A select becomes a branch, as crf_sel would need the carry overwritten.
let usesCustomInserter = 1, Defs = [CC] in
def CRF_SELECT : Pseudo<(outs CRF:$a), (ins GPR:$test, CRF:$b, CRF:$c)>;

//===----------------------------------------------------------------------===//
// Patterns
//===----------------------------------------------------------------------===//

class CRFBinaryPat<Intrinsic Op, Instruction Inst>
    : Pat<(Op CRF:$b, CRF:$c), (Inst CRF:$b, CRF:$c)>;

def : CRFBinaryPat<int_xise_crf_cmp, CRF_CMP>;
def : CRFBinaryPat<int_xise_crf_shl, CRF_SHL>;
def : CRFBinaryPat<int_xise_crf_shr, CRF_SHR>;

def : Pat<(int_xise_crf_zext GPR:$b), (CRF_ZEXT GPR:$b)>;
// With an immediate as its source, the allocator can rematerialise it instead
// of spilling it.
def : Pat<(int_xise_crf_zext imm:$b), (CRF_ZEXT imm:$b)>;
def : Pat<(int_xise_crf_ins CRF:$old, GPR:$b, timm:$c),
          (CRF_INS CRF:$old, GPR:$b, timm:$c)>;
def : Pat<(int_xise_crf_ext CRF:$b, timm:$c), (CRF_EXT CRF:$b, timm:$c)>;

def : Pat<(v4i32 (load (store_address i32:$b, i32:$c))), (CRF_LD $b, $c)>;
def : Pat<(store CRF:$a, (store_address i32:$b, i32:$c)), (CRF_ST $a, $b, $c)>;
def : Pat<(select (i32 GPR:$test), CRF:$b, CRF:$c),
          (CRF_SELECT GPR:$test, CRF:$b, CRF:$c)>;
