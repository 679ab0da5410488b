//===-- IntrinsicsXise.td - xise intrinsics ----------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The intrinsics of the xise extensions, shared by every back end that has them.
//
// Intrinsics are numbered in the order of their prefixes. "xise" sorts last, so
// the numbers that prebuilt LLVM libraries know stay as they are.
//
//===----------------------------------------------------------------------===//

include "llvm/IR/XiseUser.td"

let TargetPrefix = "xise" in {

// (result, a, b, modulus, length in 32-bit words). The operands may overlap.
// MemoryLocation::getForArgument gives the extent of each access.
class XiseMMulIntrinsic
    : DefaultAttrsIntrinsic<
          [], [llvm_ptr_ty, llvm_ptr_ty, llvm_ptr_ty, llvm_ptr_ty, llvm_i32_ty],
          [IntrArgMemOnly,
           NoCapture<ArgIndex<0>>, WriteOnly<ArgIndex<0>>,
           NoCapture<ArgIndex<1>>, ReadOnly<ArgIndex<1>>,
           NoCapture<ArgIndex<2>>, ReadOnly<ArgIndex<2>>,
           NoCapture<ArgIndex<3>>, ReadOnly<ArgIndex<3>>,
           ImmArg<ArgIndex<4>>]>;

def int_xise_mmul : XiseMMulIntrinsic;
def int_xise_mmul_partial : XiseMMulIntrinsic;

// For interrupt handlers. The first returns mmulctl and clears PARTIAL and DONE
// in it, and the second writes it back.
def int_xise_mmul_pause
    : DefaultAttrsIntrinsic<[llvm_anyint_ty], [],
                            [IntrNoMem, IntrHasSideEffects]>;
def int_xise_mmul_resume
    : DefaultAttrsIntrinsic<[], [llvm_anyint_ty],
                            [IntrNoMem, IntrHasSideEffects]>;

// To the optimiser, hidden state is memory that no pointer reaches.
class XiseChanges<list<LLVMType> Results, list<LLVMType> Params,
                  list<IntrinsicProperty> More = []>
    : DefaultAttrsIntrinsic<Results, Params, [IntrInaccessibleMemOnly] # More>;
class XiseReads<LLVMType Result, list<LLVMType> Params,
                list<IntrinsicProperty> More = []>
    : XiseChanges<[Result], Params, [IntrReadMem] # More>;
class XisePure<LLVMType Result, list<LLVMType> Params,
               list<IntrinsicProperty> More = []>
    : DefaultAttrsIntrinsic<[Result], Params,
                            [IntrNoMem, IntrSpeculatable] # More>;

// One part of a wide piece of state, by a constant index.
class XiseSetPart<LLVMType Part = llvm_i32_ty>
    : XiseChanges<[], [llvm_i32_ty, Part], [ImmArg<ArgIndex<0>>]>;
class XiseGetPart<LLVMType Part = llvm_i32_ty>
    : XiseReads<Part, [llvm_i32_ty], [ImmArg<ArgIndex<0>>]>;

foreach State = ["block", "iblock", "key"] in {
  def int_xise_present_set_ # State : XiseSetPart;
  def int_xise_present_get_ # State : XiseGetPart;
}
def int_xise_enc64 : XiseChanges<[], [llvm_i32_ty, llvm_i32_ty]>;
def int_xise_dec64 : XiseChanges<[], [llvm_i32_ty, llvm_i32_ty]>;
def int_xise_keysch : XiseChanges<[llvm_i32_ty], [llvm_i32_ty]>;

def int_xise_mword_set : XiseSetPart;
def int_xise_mword_get : XiseGetPart;
def int_xise_mword : XiseChanges<[], [llvm_i32_ty]>;
def int_xise_shacc : XiseChanges<[llvm_i32_ty], []>;
def int_xise_rsacc : XiseChanges<[], []>;

// crf.ld, crf.st and crf.mv have no intrinsic: they are the load, store and
// copy of this type.
defvar XiseCRF = llvm_v4i32_ty;

foreach Op = ["add", "addc", "sub", "subb"] in
def int_xise_crf_ # Op : XiseChanges<[XiseCRF], [XiseCRF, XiseCRF]>;
foreach Op = ["cmp", "shl", "shr"] in
def int_xise_crf_ # Op : XisePure<XiseCRF, [XiseCRF, XiseCRF]>;
def int_xise_crf_sel : XiseReads<XiseCRF, [XiseCRF, XiseCRF]>;
def int_xise_crf_get_carry : XiseReads<llvm_i32_ty, []>;
def int_xise_crf_set_carry : XiseChanges<[], [llvm_i32_ty]>;

def int_xise_crf_mul : XiseChanges<[], [XiseCRF, XiseCRF]>;
foreach Half = ["hi", "lo"] in {
  def int_xise_crf_mf # Half : XiseReads<XiseCRF, []>;
  def int_xise_crf_mt # Half : XiseChanges<[], [XiseCRF]>;
}

def int_xise_crf_zext : XisePure<XiseCRF, [llvm_i32_ty]>;
def int_xise_crf_ins : XisePure<XiseCRF, [XiseCRF, llvm_i32_ty, llvm_i32_ty],
                                [ImmArg<ArgIndex<2>>]>;
def int_xise_crf_ext : XisePure<llvm_i32_ty, [XiseCRF, llvm_i32_ty],
                                [ImmArg<ArgIndex<1>>]>;

def int_xise_crf_lut : XiseReads<llvm_i32_ty, [llvm_i32_ty]>;
def int_xise_crf_lut_load
    : DefaultAttrsIntrinsic<[], [llvm_ptr_ty],
                            [IntrInaccessibleMemOrArgMemOnly,
                             NoCapture<ArgIndex<0>>, ReadOnly<ArgIndex<0>>]>;
// The table's 16 rows. XiseLookupTable.cpp moves the table with these.
def int_xise_crf_lut_set_row : XiseSetPart<XiseCRF>;
def int_xise_crf_lut_get_row : XiseGetPart<XiseCRF>;

// The MALU's values are <11 x i32>, and in the back end target("xise.malu").
// A * (B + D) + C and a sum read POLY.
defvar XiseMALU = LLVMMatchType<0>;

def int_xise_malu
    : XiseReads<llvm_any_ty, [XiseMALU, XiseMALU, XiseMALU, XiseMALU]>;
def int_xise_malu_add : XiseReads<llvm_any_ty, [XiseMALU, XiseMALU]>;
def int_xise_malu_poly : XiseChanges<[], [llvm_any_ty]>;
def int_xise_malu_rdpoly : XiseReads<llvm_any_ty, []>;

// Only the back end makes these, from what builds a vector or takes it apart.
def int_xise_malu_zero : XisePure<llvm_any_ty, []>;
def int_xise_malu_zext : XisePure<llvm_any_ty, [llvm_i32_ty]>;
def int_xise_malu_wr
    : XisePure<llvm_any_ty, [XiseMALU, llvm_i32_ty, llvm_i32_ty],
               [ImmArg<ArgIndex<2>>]>;
def int_xise_malu_rd
    : XisePure<llvm_i32_ty, [llvm_any_ty, llvm_i32_ty], [ImmArg<ArgIndex<1>>]>;

// ARC's address generation unit.
def int_xise_agu_set_pointer : XiseSetPart<llvm_ptr_ty>;
def int_xise_agu_get_pointer : XiseGetPart<llvm_ptr_ty>;
foreach Part = ["offset", "modifier"] in {
  def int_xise_agu_set_ # Part : XiseSetPart;
  def int_xise_agu_get_ # Part : XiseGetPart;
}

// An access through a window, to any memory.
def int_xise_agu_read
    : DefaultAttrsIntrinsic<[llvm_i32_ty], [llvm_i32_ty], [ImmArg<ArgIndex<0>>]>;
def int_xise_agu_write
    : DefaultAttrsIntrinsic<[], [llvm_i32_ty, llvm_i32_ty],
                            [ImmArg<ArgIndex<0>>]>;

// The same with the number of the pointer that the window steps, and an address
// in the object that it accesses: (window, pointer, object[, value]).
class XiseStreams<list<LLVMType> Results, list<LLVMType> Value>
    : DefaultAttrsIntrinsic<Results,
                            [llvm_i32_ty, llvm_i32_ty, llvm_ptr_ty] # Value,
                            [IntrInaccessibleMemOrArgMemOnly,
                             ImmArg<ArgIndex<0>>, ImmArg<ArgIndex<1>>,
                             NoCapture<ArgIndex<2>>]>;
def int_xise_agu_load : XiseStreams<[llvm_i32_ty], []>;
def int_xise_agu_store : XiseStreams<[], [llvm_i32_ty]>;

foreach I = XiseUserInsts in
def int_xise_user_ # I.Name : XisePure<llvm_i32_ty, [llvm_i32_ty, llvm_i32_ty]>;

} // TargetPrefix = "xise"
