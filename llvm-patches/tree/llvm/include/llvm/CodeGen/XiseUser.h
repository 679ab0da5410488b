//===-- XiseUser.h - Users' instructions in the compiler --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A module lists its instructions in the metadata !xise.instructions, each as
// the descriptor of its note and the name of its source file. A call of
// llvm.xise.user, and the machine instruction for it, have only the number.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CODEGEN_XISEUSER_H
#define LLVM_CODEGEN_XISEUSER_H

#include "llvm/ADT/SetVector.h"
#include "llvm/BinaryFormat/XiseUser.h"
#include "llvm/MC/MCRegister.h"

namespace llvm {

class CallInst;
class Function;
class GlobalValue;
class IRBuilderBase;
class Instruction;
class LLVMContext;
class MCStreamer;
class MachineFunction;
class MachineInstr;
class Module;
class SDep;
class SUnit;
class Type;
class Value;

namespace xise::user {

//===----------------------------------------------------------------------===//
// UserBody.cpp
//===----------------------------------------------------------------------===//

/// \p Roots, and the functions and variables that they name, in any number of
/// steps.
SetVector<GlobalValue *> findReachable(ArrayRef<GlobalValue *> Roots);

/// Compiles \p Entry, with the functions and constants that it reaches. The
/// variables that its module only declares are the state. This sets the effects
/// and the state of \p Def, and returns its body.
Expected<std::string> compileBody(Function &Entry, Definition &Def);

//===----------------------------------------------------------------------===//
// UserDefinitions.cpp
//===----------------------------------------------------------------------===//

void addDefinition(Module &M, const Definition &Def);
std::optional<Definition> findDefinition(const Module &M, unsigned Number);

/// Nothing for any other instruction.
std::optional<Definition> getDefinition(const Instruction &I);
std::optional<Definition> getDefinition(const MachineInstr &MI);

/// Under -flto the definitions may contradict each other. This leaves those
/// out, for emitNotes to report.
Catalog getCatalog(const Module &M);
void emitNotes(const Module &M, MCStreamer &Streamer);

/// The type of an operand or a result: i32, ptr, <4 x i32> or void.
Type *getType(Kind Of, LLVMContext &Context);

/// The arguments of llvm.xise.user that come before the register operands.
constexpr unsigned FixedArguments = 2;

/// \p Operands include the constant.
CallInst *createCall(IRBuilderBase &Builder, const Definition &Def,
                     ArrayRef<Value *> Operands);

//===----------------------------------------------------------------------===//
// UserScheduling.cpp
//===----------------------------------------------------------------------===//

/// Gives each instruction its variables as implicit operands, from the
/// registers that start at \p First.
void addStateOperands(MachineFunction &MF, MCRegister First);

/// Sets the latency of \p Dep if \p Writer is a user's instruction.
void adjustLatency(const SUnit &Writer, SDep &Dep);

} // namespace xise::user
} // namespace llvm

#endif
