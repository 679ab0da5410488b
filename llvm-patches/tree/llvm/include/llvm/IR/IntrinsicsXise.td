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

} // TargetPrefix = "xise"
