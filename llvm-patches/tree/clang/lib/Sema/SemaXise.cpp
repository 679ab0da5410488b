//===-- SemaXise.cpp - Checks of the xise builtins ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What is certain to go wrong is an error, with a custom diagnostic ID because
// prebuilt Clang libraries know the others' numbers. What only may go wrong
// reuses a stock warning, so that the usual flags and pragmas control it.
//
//===----------------------------------------------------------------------===//

#include "SemaXise.h"
#include "XisePointerAlignment.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Sema/Sema.h"

using namespace clang;

template <unsigned N, typename... Types>
static void error(Sema &S, const Expr *At, const char (&Format)[N],
                  const Types &...Arguments) {
  unsigned ID = S.Diags.getCustomDiagID(DiagnosticsEngine::Error, Format);
  (S.Diag(At->getBeginLoc(), ID) << ... << Arguments) << At->getSourceRange();
}

/// Checks that argument \p Index points to at least \p Needed bytes.
static bool checkSize(Sema &S, const CallExpr *Call, unsigned Index,
                      uint64_t Needed) {
  // The two meanings that __builtin_object_size gives to "object".
  constexpr unsigned WholeObject = 0, ClosestMember = 1;
  const Expr *Arg = Call->getArg(Index);
  uint64_t Size = 0;
  if (Arg->tryEvaluateObjectSize(Size, S.Context, WholeObject) &&
      Size < Needed) {
    error(S, Arg,
          "%0 accesses %1 bytes through argument %2, but the object "
          "has only %3 from there",
          Call->getDirectCallee(), unsigned(Needed), Index + 1, unsigned(Size));
    return true;
  }
  // Running on into the next member may be meant.
  if (Arg->tryEvaluateObjectSize(Size, S.Context, ClosestMember) &&
      Size < Needed)
    S.Diag(Arg->getBeginLoc(), diag::warn_static_array_too_small)
        << unsigned(Size) << unsigned(Needed) << /*in bytes*/ 1
        << Arg->getSourceRange();
  return false;
}

/// Checks that argument \p Index is a multiple of \p Needed.
static bool checkAlignment(Sema &S, const CallExpr *Call, unsigned Index,
                           CharUnits Needed) {
  const Expr *Arg = Call->getArg(Index);
  xise::KnownAlignment Known = xise::getKnownAlignment(S.Context, Arg);
  unsigned NeededBytes = Needed.getQuantity();
  if (!Known.Offset.isMultipleOf(std::min(Known.Alignment, Needed))) {
    error(S, Arg,
          "argument %0 of %1 is misaligned: its address must be a "
          "multiple of %2",
          Index + 1, Call->getDirectCallee(), NeededBytes);
    return true;
  }
  if (Known.Variable && Known.Alignment < Needed) {
    S.Diag(Arg->getBeginLoc(), diag::warn_param_mismatched_alignment)
        << unsigned(Known.Alignment.getQuantity()) << NeededBytes << Index + 1
        << /*name the callee*/ 1 << Call->getDirectCallee()
        << Arg->getSourceRange();
    S.Diag(
        Known.Variable->getLocation(),
        S.Diags.getCustomDiagID(DiagnosticsEngine::Note,
                                "declare %0 with __attribute__((aligned(%1)))"))
        << Known.Variable << NeededBytes;
  }
  return false;
}

static bool checkMMul(Sema &S, const CallExpr *Call) {
  constexpr unsigned NumAddresses = 4, MaxMachineWords = 32;
  if (Call->isInstantiationDependent())
    return false;

  // The length as written: its conversion to int may have cut it.
  const Expr *Length = Call->getArg(NumAddresses)->IgnoreImpCasts();
  std::optional<llvm::APSInt> Words = Length->getIntegerConstantExpr(S.Context);
  CharUnits MachineWord = S.Context.getTypeSizeInChars(S.Context.VoidPtrTy);
  int64_t Step = MachineWord.getQuantity() / 4;
  if (!Words || *Words < Step || *Words > Step * MaxMachineWords ||
      Words->getExtValue() % Step != 0) {
    error(S, Length,
          "the length of %0 must be %select{an integer from 1 to 32|"
          "an even integer from 2 to 64}1, counting 32-bit words",
          Call->getDirectCallee(), Step == 2);
    return true;
  }

  bool Failed = false;
  for (unsigned I = 0; I != NumAddresses; ++I)
    Failed |= checkSize(S, Call, I, 4 * Words->getExtValue()) ||
              checkAlignment(S, Call, I, MachineWord);
  return Failed;
}

bool xise::checkBuiltinCall(Sema &S, Builtin Callee, CallExpr *Call) {
  switch (Callee) {
  case Builtin::BI__builtin_mmul:
  case Builtin::BI__builtin_mmul_partial:
    return checkMMul(S, Call);
  }
  llvm_unreachable("unknown xise builtin");
}
