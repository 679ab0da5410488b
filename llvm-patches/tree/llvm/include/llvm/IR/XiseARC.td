//===-- XiseARC.td - GCC's builtins for ARC ----------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The instructions of ARC's base that C has no operator for. They belong to no
// extension, so "arc" stands where an extension's name would.
//
//===----------------------------------------------------------------------===//

// It may take an interrupt or start a device, so no access moves across it.
// With the default attributes, a static variable's could.
class XiseARCControl<list<LLVMType> Results, list<LLVMType> Params,
                     list<XiseConstant> Constants = []>
    : XiseIntrinsic<Results, Params, [], [], [], Constants> {
  let DisableDefaultAttributes = true;
}

let Feature = "arc" in {

// (address), and (value, address).
def int_xise_arc_lr
    : XiseARCControl<[llvm_i32_ty], [llvm_i32_ty]>, XiseBuiltin<"UiUi">;
def int_xise_arc_sr
    : XiseARCControl<[], [llvm_i32_ty, llvm_i32_ty]>, XiseBuiltin<"vUiUi">;

def int_xise_arc_clri : XiseARCControl<[llvm_i32_ty], []>, XiseBuiltin<"i">;
def int_xise_arc_seti : XiseARCControl<[], [llvm_i32_ty]>, XiseBuiltin<"vi">;
foreach Name = ["flag", "kflag", "sleep"] in
def int_xise_arc_ # Name
    : XiseARCControl<[], [llvm_i32_ty]>, XiseBuiltin<"vUi">;
foreach Name = ["brk", "nop", "rtie", "swi", "sync", "unimp_s"] in
def int_xise_arc_ # Name : XiseARCControl<[], []>, XiseBuiltin<"v">;
def int_xise_arc_trap_s
    : XiseARCControl<[], [llvm_i32_ty], [XiseIndex<0, "number", 64>]>,
      XiseBuiltin<"vIUi">;

foreach Name = ["ffs", "fls", "norm", "normw"] in
def int_xise_arc_ # Name
    : XisePure<llvm_i32_ty, [llvm_i32_ty]>, XiseBuiltin<"ii">;

def xise_arc_swap : XiseOperation<IsPure = true>, XiseBuiltin<"ii">;
def xise_arc_aligned : XiseOperation, XiseBuiltin<"ivC*Ii">;
def xise_arc_core_read
    : XiseOperation<[XiseIndex<0, "register", 62>]>, XiseBuiltin<"UiIUi">;
def xise_arc_core_write
    : XiseOperation<[XiseIndex<0, "register", 62>]>, XiseBuiltin<"vIUiUi">;

} // Feature = "arc"
