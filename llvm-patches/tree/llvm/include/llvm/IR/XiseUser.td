//===-- XiseUser.td - Users' own instructions --------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One intrinsic stands for every instruction that a program defines.
// llvm/CodeGen/XiseUser.h says where the definitions are.
//
//===----------------------------------------------------------------------===//

def XiseUserStateWords : XiseSize<40>;

// All XISE_STATE variables. The back ends deal them out over these registers.
def XiseUserStateRegisters : XiseSize<8>;
def XiseStateUser
    : XiseHiddenState<!foreach(I, !range(XiseUserStateRegisters.Value),
                               "XISE_USER" # I)>;

def XiseUser : XiseExtension<"xuser", [XiseStateUser]>;

let Extension = XiseUser in {

// (number, constant operand or 0, register operands...). The attributes of each
// call give its effects.
def int_xise_user
    : XiseIntrinsic<[llvm_any_ty], [llvm_i32_ty, llvm_i32_ty, llvm_vararg_ty],
                    [], [], [],
                    [XiseIndex<0, "number", 24>, XiseIndex<1, "constant", 32>]>;

// XiseInterrupts.cpp saves the state with these. The last gives the number of
// words that the program's variables take.
def int_xise_user_get
    : XiseGetPart<XiseStateUser, "word", XiseUserStateWords.Value>;
def int_xise_user_set
    : XiseSetPart<XiseStateUser, "word", XiseUserStateWords.Value>;
def int_xise_user_words : XiseReads<llvm_i32_ty, [], XiseStateUser>;

} // Extension = XiseUser
