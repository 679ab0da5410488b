//===-- IntrinsicsXise.td - xise intrinsics ----------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The classes that describe an extension to Clang, to the optimiser and to the
// passes that both back ends share. Each extension has one file, included at
// the end, with its hidden state, its intrinsics and its builtins.
// XiseTables.td turns those records into tables for C++.
//
// Intrinsics are numbered in the order of their prefixes. "xise" sorts last, so
// the numbers that prebuilt LLVM libraries know stay as they are.
//
//===----------------------------------------------------------------------===//

//===----------------------------------------------------------------------===//
// Extensions and their hidden state
//===----------------------------------------------------------------------===//

// A number that C++ needs too. It knows XiseCRFLanes as xise::CRFLanes.
class XiseSize<int N> {
  string Name = !substr(NAME, !size("Xise"));
  int Value = N;
}

// State that instructions read and write without naming it as an operand. The
// back ends model it by the registers with these names.
class XiseHiddenState<list<string> Names> {
  string Name = !substr(NAME, !size("Xise"));
  list<string> Registers = Names;
}

// A set of hidden state, as a C++ expression.
class XiseStateMask<list<XiseHiddenState> States> {
  string Code =
      !foldl("0", States, Text, S, Text # " | maskOf(" # S.Name # ")");
}

// Text is the extension's name in -march and -mcpu.
class XiseExtension<string Text, list<XiseHiddenState> States = []> {
  string Name = Text;
  string StateMask = XiseStateMask<States>.Code;
}

// An interrupt handler that may change S reads it with Getter on entry, and
// writes it back with Setter. If they take an index, it does so for each part.
// Handlers go by rising Order, of which any is correct. For overloaded
// intrinsics, TypeFunction names the C++ function that returns their type.
class XiseSavedBy<int Order, XiseHiddenState S, Intrinsic Getter,
                  Intrinsic Setter, string TypeFunction = "nullptr"> {
  bits<8> Rank = Order;
  XiseHiddenState State = S;
  Intrinsic Get = Getter;
  Intrinsic Set = Setter;
  string GetType = TypeFunction;
}

//===----------------------------------------------------------------------===//
// Constant arguments
//===----------------------------------------------------------------------===//

// An argument, counted from 0, that must be a constant within bounds. Sema
// checks a builtin's, and xise-prepare an intrinsic's. See XiseConstant.h.
class XiseConstant<string Kind, int Position, int Count, string Noun> {
  int Argument = Position;
  string Code = "{XiseConstant::" # Kind # ", " # Position # ", " # Count #
                ", \"" # Noun # "\"}";
}

// From 0 to Count - 1. A diagnostic calls it Noun.
class XiseIndex<int Position, string Noun, int Count>
    : XiseConstant<"Index", Position, Count, Noun>;

// The number of 32-bit words behind each pointer argument: from 1 to Most.
class XiseLength<int Position, int Most>
    : XiseConstant<"Length", Position, Most, "length">;

// Also in 32-bit words, but making from 1 to Most words of a register's width.
class XiseMachineLength<int Position, int Most>
    : XiseConstant<"MachineLength", Position, Most, "length">;

//===----------------------------------------------------------------------===//
// Intrinsics and builtins
//===----------------------------------------------------------------------===//

// What an intrinsic and a builtin have in common. A builtin with other
// arguments than any intrinsic is a record of this class, named xise_NAME.
class XiseOperation<list<XiseConstant> Constants = [], bit IsPure = false> {
  XiseExtension Extension = ?;

  string Feature = Extension.Name;
  string BuiltinName =
      "__builtin" # !substr(NAME, !add(!find(NAME, "xise"), !size("xise")));
  string BuiltinID = "BI" # BuiltinName;
  string BuiltinAttributes = !if(IsPure, "nc", "n");
  string ConstantList =
      "{" # !interleave(!foreach(C, Constants, C.Code), ", ") # "}";
  assert !le(!size(Constants), 2), NAME # " has more than two constants";
}

// Makes the operation int_xise_NAME or xise_NAME Clang's __builtin_NAME. Type
// is in the notation of Builtins.def. Bytes, unless 0, is how many it accesses
// through each pointer argument, which must then be aligned to a word.
class XiseBuiltin<string Type, int Bytes = 0> {
  XiseBuiltin Builtin = !cast<XiseBuiltin>(NAME);
  string Prototype = Type;
  bits<16> AccessedBytes = Bytes;
}

// In and Out are the hidden state that it reads and writes. They become the
// implicit operands of its instruction: see XiseSelection.td.
class XiseIntrinsic<list<LLVMType> Results, list<LLVMType> Params,
                    list<IntrinsicProperty> Effects, list<XiseHiddenState> In,
                    list<XiseHiddenState> Out,
                    list<XiseConstant> Constants = [], bit IsPure = false>
    : DefaultAttrsIntrinsic<
          Results, Params,
          Effects # !foreach(C, Constants, ImmArg<ArgIndex<C.Argument>>)>,
      XiseOperation<Constants, IsPure> {
  let TargetPrefix = "xise";
  Intrinsic ID = !cast<Intrinsic>(NAME);
  list<XiseHiddenState> Reads = In;
  list<XiseHiddenState> Writes = Out;
  string WriteMask = XiseStateMask<Out>.Code;
  // Only the back end makes it, so it is an error in the input.
  bit IsInternal = false;
}

// To the optimiser, hidden state is memory that no pointer reaches.
class XiseWrites<list<LLVMType> Results, list<LLVMType> Params,
                 list<XiseHiddenState> In, list<XiseHiddenState> Out,
                 list<XiseConstant> Constants = []>
    : XiseIntrinsic<Results, Params, [IntrInaccessibleMemOnly], In, Out,
                    Constants>;

class XiseReads<LLVMType Result, list<LLVMType> Params, XiseHiddenState In,
                list<XiseConstant> Constants = []>
    : XiseIntrinsic<[Result], Params, [IntrInaccessibleMemOnly, IntrReadMem],
                    [In], [], Constants>;

class XisePure<LLVMType Result, list<LLVMType> Params,
               list<XiseConstant> Constants = []>
    : XiseIntrinsic<[Result], Params, [IntrNoMem, IntrSpeculatable], [], [],
                    Constants, IsPure = true>;

// One of the Count parts of a wide piece of state, by a constant index. Writing
// one part keeps the others, and so reads the state too.
class XiseSetPart<XiseHiddenState State, string Noun, int Count,
                  LLVMType Part = llvm_i32_ty>
    : XiseWrites<[], [llvm_i32_ty, Part], [State], [State],
                 [XiseIndex<0, Noun, Count>]>;

class XiseGetPart<XiseHiddenState State, string Noun, int Count,
                  LLVMType Part = llvm_i32_ty>
    : XiseReads<Part, [llvm_i32_ty], State, [XiseIndex<0, Noun, Count>]>;

include "llvm/IR/XiseARC.td"
include "llvm/IR/XiseCRF.td"
include "llvm/IR/XiseMALU.td"
include "llvm/IR/XiseMMul.td"
include "llvm/IR/XiseMWord.td"
include "llvm/IR/XisePresent.td"
include "llvm/IR/XiseUser.td"
include "llvm/IR/XiseXY.td"
