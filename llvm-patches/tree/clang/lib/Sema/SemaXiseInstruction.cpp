//===-- SemaXiseInstruction.cpp - The attributes of xuser -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Checks the declarations behind XISE_INSTRUCTION, XISE_IMMEDIATE and
// XISE_STATE. CodeGen checks the bodies, once it has seen all helpers.
//
//===----------------------------------------------------------------------===//

#include "SemaXise.h"
#include "XiseOwnAttribute.h"
#include "clang/AST/XiseInstruction.h"
#include "clang/Basic/TargetInfo.h"

namespace clang::xise {

/// The register that holds \p Type, or Kind::None if there is none.
static user::Kind classify(QualType Type, const ASTContext &Context) {
  if (Type->isPointerType())
    return user::Kind::Pointer;
  if (Type->isDependentType() || Type->isIncompleteType())
    return user::Kind::None;
  if (const auto *Vector = Type->getAs<VectorType>())
    return Vector->getNumElements() == 4 && Context.getTypeSize(Type) == 128 &&
                   Vector->getElementType()->isIntegerType()
               ? user::Kind::CRF
               : user::Kind::None;
  return (Type->isIntegralOrEnumerationType() &&
          Context.getTypeSize(Type) <= 32) ||
                 Type->isSpecificBuiltinType(BuiltinType::Float)
             ? user::Kind::Word
             : user::Kind::None;
}

/// The value of \p E, if it is an integer constant expression within the range.
static std::optional<unsigned> getWithin(const Expr &E, unsigned Least,
                                         unsigned Most,
                                         const ASTContext &Context) {
  if (E.isValueDependent() || !E.getType()->isIntegralOrEnumerationType() ||
      !E.isIntegerConstantExpr(Context))
    return std::nullopt;
  llvm::APSInt Value = E.EvaluateKnownConstInt(Context);
  if (Value < Least || Value > Most)
    return std::nullopt;
  return Value.getZExtValue();
}

/// Returns false after an error.
static bool readNumber(Sema &S, const ParsedAttr &Attribute, unsigned Index,
                       StringRef Noun, unsigned Least, unsigned Most,
                       unsigned &Result) {
  const Expr *Arg =
      Attribute.isArgExpr(Index) ? Attribute.getArgAsExpr(Index) : nullptr;
  if (std::optional<unsigned> Value =
          Arg ? getWithin(*Arg, Least, Most, S.Context) : std::nullopt) {
    Result = *Value;
    return true;
  }
  complain(S, Arg ? Arg->IgnoreParens()->getBeginLoc() : Attribute.getLoc(),
           "an instruction's %0 must be an integer from %1 to %2")
      << Noun << Least << Most;
  return false;
}

/// Returns false after an error.
static bool readOperands(Sema &S, const FunctionDecl &F,
                         user::Definition &Def) {
  if (F.getNumParams() > user::MostOperands || F.isVariadic()) {
    complain(S, F.getLocation(),
             "the instruction %0 can have at most three operands")
        << &F;
    return false;
  }
  for (const ParmVarDecl *Operand : F.parameters()) {
    QualType Type = Operand->getType();
    user::Kind Kind = classify(Type, S.Context);
    if (Kind == user::Kind::None) {
      complain(
          S, Operand->getLocation(),
          "an operand of type %0 fits no register; it must be an integer of up "
          "to 32 bits, a float, a pointer or an xise_crf_t")
          << Type;
      return false;
    }
    bool IsConstant = findMark(*Operand, ImmediateMark).has_value();
    if (IsConstant && (Operand != F.parameters().back() ||
                       !Type->isIntegralOrEnumerationType())) {
      complain(S, Operand->getLocation(),
               "XISE_IMMEDIATE is only for the last operand, which must be an "
               "integer");
      return false;
    }
    Def.Operands.push_back(IsConstant ? user::Kind::Constant : Kind);
  }

  Def.Result = classify(F.getReturnType(), S.Context);
  if (F.getReturnType()->isVoidType())
    return true;
  if (Def.Result == user::Kind::None)
    complain(
        S, F.getLocation(),
        "a result of type %0 fits no register; it must be an integer of up to "
        "32 bits, a float, a pointer or an xise_crf_t")
        << F.getReturnType();
  else if (Def.readsD() && (Def.Result == user::Kind::CRF) !=
                               (Def.Operands.front() == user::Kind::CRF))
    complain(
        S, F.getLocation(),
        "the first of three operands shares its register with the result, so "
        "both or neither must be an xise_crf_t");
  else
    return true;
  return false;
}

static void markInstruction(Sema &S, Decl &D, const ParsedAttr &Attribute) {
  auto *F = dyn_cast<FunctionDecl>(&D);
  if (!F || !F->getIdentifier() || F->isTemplated() ||
      !F->getDeclContext()->getRedeclContext()->isFileContext()) {
    complain(S, Attribute.getLoc(),
             "XISE_INSTRUCTION is only for a plain function at file scope");
    return;
  }
  if (!S.Context.getTargetInfo().getTargetOpts().FeatureMap.lookup("xuser")) {
    complain(S, Attribute.getLoc(),
             "the instruction %0 needs the xuser extension")
        << F;
    return;
  }
  // An object for ARC has one byte for the length of a name.
  constexpr size_t LongestName = 200;
  user::Definition Def;
  Def.Name = F->getName();
  if (Def.Name.size() > LongestName || !llvm::all_of(Def.Name, [](char C) {
        return llvm::isAlnum(C) || C == '_';
      })) {
    complain(
        S, F->getLocation(),
        "an instruction's name is also its mnemonic, and so must be up to %0 "
        "ASCII letters, digits and underscores")
        << unsigned(LongestName);
    return;
  }
  if (!readNumber(S, Attribute, 0, "number", 0, user::Numbers - 1,
                  Def.Number) ||
      !readNumber(S, Attribute, 1, "issue cycles", 1, user::MostCycles,
                  Def.Issue) ||
      !readNumber(S, Attribute, 2, "latency", Def.Issue, user::MostCycles,
                  Def.Latency) ||
      !readOperands(S, *F, Def))
    return;

  addMark(*F, InstructionMark.str() + Def.encode());
  // Plain C or assembly may use it without any call.
  F->addAttr(UsedAttr::CreateImplicit(S.Context));
}

static void markImmediate(Sema &S, Decl &D, const ParsedAttr &Attribute) {
  if (isa<ParmVarDecl>(D))
    addMark(D, ImmediateMark);
  else
    complain(S, Attribute.getLoc(),
             "XISE_IMMEDIATE is only for an instruction's operand");
}

static void markState(Sema &S, Decl &D, const ParsedAttr &Attribute) {
  const auto *Variable = dyn_cast<VarDecl>(&D);
  if (Variable &&
      Variable->getDeclContext()->getRedeclContext()->isFileContext() &&
      Variable->getStorageClass() != SC_Static && !Variable->getTSCSpec() &&
      !Variable->getType().isConstant(S.Context))
    addMark(D, StateMark);
  else
    complain(
        S, Attribute.getLoc(),
        "XISE_STATE is only for a variable at file scope that is not static, "
        "const or thread-local");
}

void checkInstructionCall(Sema &S, const FunctionDecl &Callee,
                          const CallExpr &Call) {
  std::optional<user::Definition> Def = getInterface(Callee);
  // Within a body, it is a function like any other.
  const FunctionDecl *Caller = S.getCurFunctionDecl();
  if (!Def || !Def->hasConstant() || (Caller && getInterface(*Caller)) ||
      Call.isInstantiationDependent() || Call.getNumArgs() == 0)
    return;
  // As it is written, since its conversion may have truncated it.
  const Expr *Last = Call.getArg(Call.getNumArgs() - 1)->IgnoreImpCasts();
  if (!getWithin(*Last, 0, user::Constants - 1, S.Context))
    complain(S, Last->getBeginLoc(),
             "the last operand of %0 must be an integer constant from 0 to %1")
        << &Callee << user::Constants - 1 << Last->getSourceRange();
}

namespace {

const ParsedAttrInfoRegistry::Add<
    OwnAttribute<InstructionMark, 3, markInstruction>>
    InstructionAttribute(InstructionMark, "");
const ParsedAttrInfoRegistry::Add<OwnAttribute<ImmediateMark, 0, markImmediate>>
    ImmediateAttribute(ImmediateMark, "");
const ParsedAttrInfoRegistry::Add<OwnAttribute<StateMark, 0, markState>>
    StateAttribute(StateMark, "");

} // namespace
} // namespace clang::xise
