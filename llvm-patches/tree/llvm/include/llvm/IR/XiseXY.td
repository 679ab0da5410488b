//===-- XiseXY.td - The xy extension -----------------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ARC's address generation unit, the AGU. A window is a register name that
// stands for the word at one of the AGU's pointers. Each access through it
// steps that pointer, as the window's modifier says.
//
//===----------------------------------------------------------------------===//

def XiseAGUPointers : XiseSize<8>;
def XiseAGUOffsets : XiseSize<4>;
def XiseAGUWindows : XiseSize<12>;

// The pointers stand for the offsets and the modifiers too.
def XiseStateAGU
    : XiseHiddenState<!foreach(I, !range(XiseAGUPointers.Value),
                               "XISE_AP" # I)>;

def XiseXY : XiseExtension<"xy", [XiseStateAGU]>;

// (window, pointer, object[, value]): an access that xy-streams has made. It
// names the pointer that the window steps, and an address in the object that it
// accesses, so that other accesses may pass it.
class XiseStreamAccess<list<LLVMType> Results, list<LLVMType> Value>
    : XiseIntrinsic<Results, [llvm_i32_ty, llvm_i32_ty, llvm_ptr_ty] # Value,
                    [IntrInaccessibleMemOrArgMemOnly, NoCapture<ArgIndex<2>>],
                    [XiseStateAGU], [XiseStateAGU],
                    [XiseIndex<0, "window", XiseAGUWindows.Value>,
                     XiseIndex<1, "pointer", XiseAGUPointers.Value>]>;

let Extension = XiseXY in {

def int_xise_agu_set_pointer
    : XiseSetPart<XiseStateAGU, "pointer", XiseAGUPointers.Value, llvm_ptr_ty>,
      XiseBuiltin<"vIivC*">;
def int_xise_agu_get_pointer
    : XiseGetPart<XiseStateAGU, "pointer", XiseAGUPointers.Value, llvm_ptr_ty>,
      XiseBuiltin<"v*Ii">;
def int_xise_agu_set_offset
    : XiseSetPart<XiseStateAGU, "offset register", XiseAGUOffsets.Value>,
      XiseBuiltin<"vIii">;
def int_xise_agu_get_offset
    : XiseGetPart<XiseStateAGU, "offset register", XiseAGUOffsets.Value>,
      XiseBuiltin<"iIi">;
def int_xise_agu_set_modifier
    : XiseSetPart<XiseStateAGU, "window", XiseAGUWindows.Value>,
      XiseBuiltin<"vIiUi">;
def int_xise_agu_get_modifier
    : XiseGetPart<XiseStateAGU, "window", XiseAGUWindows.Value>,
      XiseBuiltin<"UiIi">;

// An access through a window that the program has set up, to any memory.
def int_xise_agu_read
    : XiseIntrinsic<[llvm_i32_ty], [llvm_i32_ty], [], [XiseStateAGU],
                    [XiseStateAGU],
                    [XiseIndex<0, "window", XiseAGUWindows.Value>]>,
      XiseBuiltin<"UiIi">;
def int_xise_agu_write
    : XiseIntrinsic<[], [llvm_i32_ty, llvm_i32_ty], [], [XiseStateAGU],
                    [XiseStateAGU],
                    [XiseIndex<0, "window", XiseAGUWindows.Value>]>,
      XiseBuiltin<"vIiUi">;

def int_xise_agu_load : XiseStreamAccess<[llvm_i32_ty], []>;
def int_xise_agu_store : XiseStreamAccess<[], [llvm_i32_ty]>;

} // Extension = XiseXY

def : XiseSavedBy<8, XiseStateAGU, int_xise_agu_get_pointer,
                  int_xise_agu_set_pointer>;
def : XiseSavedBy<9, XiseStateAGU, int_xise_agu_get_offset,
                  int_xise_agu_set_offset>;
def : XiseSavedBy<10, XiseStateAGU, int_xise_agu_get_modifier,
                  int_xise_agu_set_modifier>;
