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
#include "clang/Sema/ScopeInfo.h"
#include "clang/Sema/Sema.h"

using namespace clang;

template <unsigned N>
static PartialDiagnostic custom(Sema &S, DiagnosticsEngine::Level Level,
                                const char (&Format)[N]) {
  return S.PDiag(S.Diags.getCustomDiagID(Level, Format));
}

/// Reports a bad access through \p Arg, unless the call can never run.
static void report(Sema &S, const CallExpr *Call, const Expr *Arg,
                   const PartialDiagnostic &Diagnostic) {
  S.DiagRuntimeBehavior(Arg->getBeginLoc(), Call,
                        Diagnostic << Arg->getSourceRange());
}

bool xise::hasPendingError(Sema &S, const sema::FunctionScopeInfo &Function) {
  return llvm::any_of(Function.PossiblyUnreachableDiags, [&](const auto &D) {
    unsigned ID = D.PD.getDiagID();
    bool IsCustom = ID >= diag::DIAG_UPPER_LIMIT;
    return IsCustom &&
           S.Diags.getDiagnosticLevel(ID, D.Loc) == DiagnosticsEngine::Error;
  });
}

/// Whether \p Var is defined elsewhere, by a type that tells nothing of its
/// size: a linker's symbol, or a struct that ends in a flexible array.
static bool hasUnknownSize(const ASTContext &Ctx, const VarDecl *Var) {
  if (!Var || Var->hasDefinition())
    return false;
  QualType Type = Var->getType();
  const RecordDecl *Record = Type->getAsRecordDecl();
  return Type->isIncompleteType() || Type->isScalarType() ||
         Ctx.getTypeSize(Type) == 0 ||
         (Record && Record->hasFlexibleArrayMember());
}

/// Checks that argument \p Index points to at least \p Needed bytes.
static void checkSize(Sema &S, const CallExpr *Call, unsigned Index,
                      unsigned Needed) {
  // The two meanings that __builtin_object_size gives to "object".
  constexpr unsigned WholeObject = 0, ClosestMember = 1;
  const Expr *Arg = Call->getArg(Index);
  uint64_t Size = 0;
  auto IsShort = [&](unsigned Meaning) {
    return Arg->tryEvaluateObjectSize(Size, S.Context, Meaning) &&
           Size < Needed;
  };
  if (IsShort(WholeObject))
    report(S, Call, Arg,
           custom(S, DiagnosticsEngine::Error,
                  "%0 accesses %1 bytes through argument %2, but the object "
                  "has only %3 from there")
               << Call->getDirectCallee() << Needed << Index + 1
               << unsigned(Size));
  else if (IsShort(ClosestMember)) // Running on into the next may be meant.
    report(S, Call, Arg,
           S.PDiag(diag::warn_static_array_too_small)
               << unsigned(Size) << Needed << /*in bytes*/ 1);
}

/// Checks that argument \p Index is a multiple of \p Needed.
static void checkAlignment(Sema &S, const CallExpr *Call, unsigned Index,
                           const xise::KnownAlignment &Known,
                           CharUnits Needed) {
  const Expr *Arg = Call->getArg(Index);
  unsigned NeededBytes = Needed.getQuantity();
  if (!Known.Offset.isMultipleOf(std::min(Known.Alignment, Needed))) {
    report(S, Call, Arg,
           custom(S, DiagnosticsEngine::Error,
                  "argument %0 of %1 is misaligned: its address must be a "
                  "multiple of %2")
               << Index + 1 << Call->getDirectCallee() << NeededBytes);
  } else if (Known.IsExact && Known.Alignment < Needed) {
    report(S, Call, Arg,
           S.PDiag(diag::warn_param_mismatched_alignment)
               << unsigned(Known.Alignment.getQuantity()) << NeededBytes
               << Index + 1 << /*name the callee*/ 1
               << Call->getDirectCallee());
    if (Known.Variable)
      S.DiagRuntimeBehavior(
          Known.Variable->getLocation(), Call,
          custom(S, DiagnosticsEngine::Note,
                 "declare %0 with __attribute__((aligned(%1)))")
              << Known.Variable << NeededBytes);
  }
}

/// Checks that argument \p Index points to \p Size bytes with that alignment.
static void checkAccess(Sema &S, const CallExpr *Call, unsigned Index,
                        unsigned Size, CharUnits Alignment) {
  xise::KnownAlignment Known =
      xise::getKnownAlignment(S.Context, Call->getArg(Index));
  if (!hasUnknownSize(S.Context, Known.Variable))
    checkSize(S, Call, Index, Size);
  checkAlignment(S, Call, Index, Known, Alignment);
}

/// A constant argument as written, as its conversion to int may have cut it.
/// Nothing unless it is an integer from \p Min to \p Max.
static std::optional<int64_t> getConstant(Sema &S, const Expr *Arg, int64_t Min,
                                          int64_t Max) {
  const Expr *Written = Arg->IgnoreImpCasts();
  if (!Written->isIntegerConstantExpr(S.Context))
    return std::nullopt;
  llvm::APSInt Value = Written->EvaluateKnownConstInt(S.Context);
  if (Value < Min || Value > Max)
    return std::nullopt;
  return Value.getExtValue();
}

static bool checkMMul(Sema &S, const CallExpr *Call) {
  constexpr unsigned NumAddresses = 4, MaxMachineWords = 32;
  const Expr *Length = Call->getArg(NumAddresses);
  CharUnits MachineWord = S.Context.getTypeSizeInChars(S.Context.VoidPtrTy);
  int64_t Step = MachineWord.getQuantity() / 4;
  std::optional<int64_t> Words =
      getConstant(S, Length, Step, Step * MaxMachineWords);
  if (!Words || *Words % Step != 0) {
    S.Diag(Length->getBeginLoc(),
           custom(S, DiagnosticsEngine::Error,
                  "the length of %0 must be %select{an integer from 1 to 32|"
                  "an even integer from 2 to 64}1, counting 32-bit words")
               << Call->getDirectCallee() << (Step == 2)
               << Length->getSourceRange());
    return true;
  }

  for (unsigned I = 0; I != NumAddresses; ++I)
    checkAccess(S, Call, I, 4 * *Words, MachineWord);
  return false;
}

/// Checks that argument \p Index picks one of \p Count things.
static bool checkIndex(Sema &S, const CallExpr *Call, unsigned Index,
                       StringRef Noun, unsigned Count) {
  const Expr *Arg = Call->getArg(Index);
  if (getConstant(S, Arg, 0, Count - 1))
    return false;
  S.Diag(Arg->getBeginLoc(),
         custom(S, DiagnosticsEngine::Error,
                "the %0 of %1 must be an integer from 0 to %2")
             << Noun << Call->getDirectCallee() << Count - 1
             << Arg->getSourceRange());
  return true;
}

static bool checkCRFAccess(Sema &S, const CallExpr *Call, unsigned Index,
                           unsigned Size = 16) {
  checkAccess(S, Call, Index, Size, CharUnits::fromQuantity(4));
  return false;
}

static bool checkCRFMul(Sema &S, const CallExpr *Call) {
  constexpr unsigned HighHalf = 2;
  const Expr *Arg = Call->getArg(HighHalf);
  QualType Type = Arg->IgnoreImpCasts()->getType();
  QualType Pointee = Type->isArrayType()
                         ? S.Context.getAsArrayType(Type)->getElementType()
                         : Type->getPointeeType();
  if (!Pointee.isNull() && S.Context.hasSameType(Pointee, Call->getType()))
    return checkCRFAccess(S, Call, HighHalf);
  S.Diag(Arg->getBeginLoc(),
         custom(S, DiagnosticsEngine::Error,
                "argument 3 of %0 must have the type 'xise_crf_t *', not %1")
             << Call->getDirectCallee() << Type << Arg->getSourceRange());
  return true;
}

static bool checkMALUAccess(Sema &S, const CallExpr *Call) {
  constexpr unsigned MaxWords = 11;
  const Expr *Length = Call->getArg(Call->getNumArgs() - 1);
  if (std::optional<int64_t> Words = getConstant(S, Length, 1, MaxWords)) {
    checkAccess(S, Call, 0, 4 * *Words, CharUnits::fromQuantity(4));
    return false;
  }
  S.Diag(Length->getBeginLoc(),
         custom(S, DiagnosticsEngine::Error,
                "the length of %0 must be an integer from 1 to 11, counting "
                "32-bit words")
             << Call->getDirectCallee() << Length->getSourceRange());
  return true;
}

bool xise::checkBuiltinCall(Sema &S, Builtin Callee, CallExpr *Call) {
  if (Call->isInstantiationDependent())
    return false;

  switch (Callee) {
  case Builtin::BI__builtin_mmul:
  case Builtin::BI__builtin_mmul_partial:
    return checkMMul(S, Call);
  case Builtin::BI__builtin_present_set_key:
  case Builtin::BI__builtin_present_get_key:
    return checkIndex(S, Call, 0, "word", 4);
  case Builtin::BI__builtin_mword_set:
  case Builtin::BI__builtin_mword_get:
    return checkIndex(S, Call, 0, "word", 8);
  case Builtin::BI__builtin_crf_ins:
    return checkIndex(S, Call, 2, "lane", 4);
  case Builtin::BI__builtin_crf_ext:
    return checkIndex(S, Call, 1, "lane", 4);
  case Builtin::BI__builtin_crf_ld:
  case Builtin::BI__builtin_crf_st:
    return checkCRFAccess(S, Call, 0);
  case Builtin::BI__builtin_crf_lut_load:
    return checkCRFAccess(S, Call, 0, 256);
  case Builtin::BI__builtin_crf_mul:
    return checkCRFMul(S, Call);
  case Builtin::BI__builtin_malu_ld:
  case Builtin::BI__builtin_malu_st:
    return checkMALUAccess(S, Call);
  case Builtin::BI__builtin_agu_set_pointer:
  case Builtin::BI__builtin_agu_get_pointer:
    return checkIndex(S, Call, 0, "pointer", 8);
  case Builtin::BI__builtin_agu_set_offset:
  case Builtin::BI__builtin_agu_get_offset:
    return checkIndex(S, Call, 0, "offset register", 4);
  case Builtin::BI__builtin_agu_set_modifier:
  case Builtin::BI__builtin_agu_get_modifier:
  case Builtin::BI__builtin_agu_read:
  case Builtin::BI__builtin_agu_write:
    return checkIndex(S, Call, 0, "window", 12);
  default:
    return false;
  }
}
