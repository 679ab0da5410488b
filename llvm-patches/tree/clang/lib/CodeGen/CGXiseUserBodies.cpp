//===-- CGXiseUserBodies.cpp - Optimise instructions' bodies --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Takes from a copy of the bodies all that belongs to the file's target and
// options, gives them the library that they may call, and simplifies them.
//
//===----------------------------------------------------------------------===//

#include "CGXiseUser.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"
#include "llvm/Transforms/Scalar/LowerConstantIntrinsics.h"

namespace clang::xise {

/// The builtins of the CRF are those without state, under their intrinsics'
/// names without "llvm.".
constexpr llvm::StringLiteral BodyLibrary = R"(
define ptr @memcpy(ptr %to, ptr %from, i32 %size) {
  call void @llvm.memcpy.p0.p0.i32(ptr %to, ptr %from, i32 %size, i1 0)
  ret ptr %to
}
define ptr @memmove(ptr %to, ptr %from, i32 %size) {
  call void @llvm.memmove.p0.p0.i32(ptr %to, ptr %from, i32 %size, i1 0)
  ret ptr %to
}
define ptr @memset(ptr %to, i32 %value, i32 %size) {
  %byte = trunc i32 %value to i8
  call void @llvm.memset.p0.i32(ptr %to, i8 %byte, i32 %size, i1 0)
  ret ptr %to
}
define i32 @memcmp(ptr %a, ptr %b, i32 %size) {
start:
  br label %test
test:
  %i = phi i32 [0, %start], [%next, %compare]
  %ended = icmp eq i32 %i, %size
  br i1 %ended, label %end, label %compare
compare:
  %p = getelementptr i8, ptr %a, i32 %i
  %q = getelementptr i8, ptr %b, i32 %i
  %x = load i8, ptr %p
  %y = load i8, ptr %q
  %order = call i32 @llvm.ucmp.i32.i8(i8 %x, i8 %y)
  %next = add i32 %i, 1
  %same = icmp eq i8 %x, %y
  br i1 %same, label %test, label %end
end:
  %result = phi i32 [0, %test], [%order, %compare]
  ret i32 %result
}
define float @sqrtf(float %x) {
  %root = call float @llvm.sqrt.f32(float %x)
  ret float %root
}
define double @sqrt(double %x) {
  %root = call double @llvm.sqrt.f64(double %x)
  ret double %root
}
define void @abort() {
  call void @llvm.trap()
  unreachable
}
define void @__assert_func(ptr, i32, ptr, ptr) {
  call void @llvm.trap()
  unreachable
}
define <4 x i32> @xise.crf.zext(i32 %word) {
  %result = insertelement <4 x i32> zeroinitializer, i32 %word, i32 0
  ret <4 x i32> %result
}
define <4 x i32> @xise.crf.ins(<4 x i32> %a, i32 %word, i32 %lane) {
  %result = insertelement <4 x i32> %a, i32 %word, i32 %lane
  ret <4 x i32> %result
}
define i32 @xise.crf.ext(<4 x i32> %a, i32 %lane) {
  %word = extractelement <4 x i32> %a, i32 %lane
  ret i32 %word
}
define <4 x i32> @xise.crf.cmp(<4 x i32> %a, <4 x i32> %b) {
  %x = bitcast <4 x i32> %a to i128
  %y = bitcast <4 x i32> %b to i128
  %greater = icmp ugt i128 %x, %y
  %bits = zext i1 %greater to i128
  %result = bitcast i128 %bits to <4 x i32>
  ret <4 x i32> %result
}
define <4 x i32> @xise.crf.shl(<4 x i32> %a, <4 x i32> %b) {
  %x = bitcast <4 x i32> %a to i128
  %y = bitcast <4 x i32> %b to i128
  %bits = call i128 @llvm.fshl.i128(i128 %x, i128 %y, i128 1)
  %result = bitcast i128 %bits to <4 x i32>
  ret <4 x i32> %result
}
define <4 x i32> @xise.crf.shr(<4 x i32> %a, <4 x i32> %b) {
  %x = bitcast <4 x i32> %a to i128
  %y = bitcast <4 x i32> %b to i128
  %bits = call i128 @llvm.fshr.i128(i128 %y, i128 %x, i128 1)
  %result = bitcast i128 %bits to <4 x i32>
  ret <4 x i32> %result
}
)";

bool isKnownToBodies(StringRef Name) {
  Name.consume_front("llvm.");
  return BodyLibrary.contains((" @" + Name + "(").str());
}

static void addLibrary(llvm::Module &Bodies) {
  bool IsNeeded = false;
  for (llvm::Function &F : Bodies)
    if (F.isDeclaration() && !F.use_empty() && isKnownToBodies(F.getName())) {
      IsNeeded = true;
      if (F.isIntrinsic())
        F.setName(F.getName().split('.').second.str());
    }
  if (!IsNeeded)
    return;
  llvm::SMDiagnostic Unused;
  // The parser refuses a context that drops the names of values.
  llvm::LLVMContext &Context = Bodies.getContext();
  bool Discards = Context.shouldDiscardValueNames();
  Context.setDiscardValueNames(false);
  std::unique_ptr<llvm::Module> Library =
      parseAssemblyString(BodyLibrary, Unused, Context);
  Context.setDiscardValueNames(Discards);
  Library->setDataLayout(Bodies.getDataLayout());
  llvm::Linker::linkModules(Bodies, std::move(Library),
                            llvm::Linker::LinkOnlyNeeded);
}

/// An empty statement of assembly gives each output the input that is tied to
/// it. Constant-time code has such barriers.
static void removeBarrier(llvm::CallInst &Call) {
  llvm::IRBuilder<> Builder(&Call);
  llvm::Type *Ty = Call.getType();
  llvm::Value *Result =
      Ty->isVoidTy() ? nullptr : llvm::Constant::getNullValue(Ty);
  unsigned Argument = 0;
  for (const auto &Constraint :
       cast<llvm::InlineAsm>(Call.getCalledOperand())->ParseConstraints()) {
    if (!Constraint.hasArg())
      continue;
    llvm::Value *Input = Call.getArgOperand(Argument++);
    unsigned Output;
    if (StringRef(Constraint.Codes.front()).getAsInteger(10, Output) || !Result)
      continue;
    llvm::Type *Wanted =
        Ty->isStructTy() ? Ty->getStructElementType(Output) : Ty;
    Input = Input->getType()->isIntegerTy() && Wanted->isIntegerTy()
                ? Builder.CreateZExtOrTrunc(Input, Wanted)
                : Builder.CreateBitOrPointerCast(Input, Wanted);
    Result = Ty->isStructTy() ? Builder.CreateInsertValue(Result, Input, Output)
                              : Input;
  }
  if (Result)
    Call.replaceAllUsesWith(Result);
  Call.eraseFromParent();
}

// Without mustprogress, a loop that never ends stays in the body, and the
// emulator reports it.
static void removeOptions(llvm::Function &F) {
  F.setAttributes(F.getAttributes().removeFnAttributes(F.getContext()));
  F.addFnAttr("no-builtins");
  F.addFnAttr(llvm::Attribute::NoUnwind);
  for (llvm::Instruction &I : make_early_inc_range(instructions(F))) {
    I.dropUnknownNonDebugMetadata();
    auto *Call = dyn_cast<llvm::CallInst>(&I);
    if (Call && Call->isInlineAsm())
      removeBarrier(*Call);
    else if (Call &&
             (Call->getIntrinsicID() == llvm::Intrinsic::lifetime_start ||
              Call->getIntrinsicID() == llvm::Intrinsic::lifetime_end))
      Call->eraseFromParent();
  }
}

void optimizeBodies(llvm::Module &Bodies, ArrayRef<llvm::Function *> Entries) {
  StripDebugInfo(Bodies);
  addLibrary(Bodies);
  for (llvm::GlobalObject &Object : Bodies.global_objects()) {
    if (Object.isDeclaration())
      continue;
    Object.setComdat(nullptr);
    if (!is_contained(Entries, &Object))
      Object.setLinkage(llvm::GlobalValue::InternalLinkage);
    if (auto *F = dyn_cast<llvm::Function>(&Object))
      removeOptions(*F);
  }

  llvm::LoopAnalysisManager Loops;
  llvm::FunctionAnalysisManager Functions;
  llvm::CGSCCAnalysisManager CallGraphs;
  llvm::ModuleAnalysisManager Modules;
  llvm::PipelineTuningOptions Tuning;
  Tuning.InlinerThreshold = 1000;
  // It would turn a lane of a vector in the body into an index into memory.
  llvm::PassInstrumentationCallbacks Filter;
  Filter.registerShouldRunOptionalPassCallback(
      [](StringRef Pass, const llvm::Any &) {
        return Pass != "VectorCombinePass";
      });
  llvm::PassBuilder Builder(nullptr, Tuning, std::nullopt, &Filter);
  Builder.registerModuleAnalyses(Modules);
  Builder.registerCGSCCAnalyses(CallGraphs);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerLoopAnalyses(Loops);
  Builder.crossRegisterProxies(Loops, Functions, CallGraphs, Modules);
  llvm::ModulePassManager Passes = Builder.buildModuleSimplificationPipeline(
      llvm::OptimizationLevel::O2, llvm::ThinOrFullLTOPhase::None);
  Passes.addPass(
      createModuleToFunctionPassAdaptor(llvm::LowerConstantIntrinsicsPass()));
  Passes.addPass(llvm::GlobalDCEPass());
  // The file's remarks are not about these copies.
  llvm::LLVMContext &Context = Bodies.getContext();
  std::unique_ptr<llvm::DiagnosticHandler> Handler =
      Context.getDiagnosticHandler();
  Context.setDiagnosticHandler(std::make_unique<llvm::DiagnosticHandler>());
  Passes.run(Bodies, Modules);
  Context.setDiagnosticHandler(std::move(Handler));
}

} // namespace clang::xise
