//===-- ARCTargetMachine.cpp - The ARC target machine ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The data layout and the order of the passes.
//
//===----------------------------------------------------------------------===//

#include "ARCTargetMachine.h"
#include "ARC.h"
#include "ARCMachineFunctionInfo.h"
#include "ARCTargetTransformInfo.h"
#include "Banks/ARCBanks.h"
#include "TargetInfo/ARCTargetInfo.h"
#include "llvm/CodeGen/MachineScheduler.h"
#include "llvm/CodeGen/MacroFusion.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetLoweringObjectFileImpl.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/CodeGen/XisePasses.h"
#include "llvm/CodeGen/XiseScheduler.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"

using namespace llvm;

extern "C" LLVM_EXTERNAL_VISIBILITY void LLVMInitializeARCTarget() {
  RegisterTargetMachine<ARCTargetMachine> Entry(getTheARCTarget());
  xise::registerSharedPasses();
  xise::registerPasses(
      {&ARC::CarriesPass, &ARC::BankPinsPass, &ARC::BankAllocationPass,
       &ARC::StreamingPass, &ARC::BankUsesPass, &ARC::AtomicsPass,
       &ARC::CountersPass, &ARC::ISelPass, &ARC::AccumulatePass,
       &ARC::WindowsPass, &ARC::KeepSumsPass, &ARC::PeepholePass,
       &ARC::LoopsPass, &ARC::PartialMMulPass, &ARC::ZeroingPass,
       &ARC::BranchFinalizePass});
  xise::registerTraces({&ARC::FissionPass, &ARC::CarriedWordsPass});
}

namespace {

struct ARCSections : TargetLoweringObjectFileELF {
  // GNU as has no operator for a thread-local offset in debug information.
  ARCSections() { SupportDebugThreadLocalLocation = false; }

  MCSection *getExplicitSectionGlobal(const GlobalObject *Object,
                                      SectionKind Kind,
                                      const TargetMachine &TM) const override {
    const auto *Variable = dyn_cast<GlobalVariable>(Object);
    if (Variable && ARC::isZeroedBankSection(Variable->getSection())) {
      Kind = SectionKind::getBSS();
      if (!ARC::isAllZeros(*Variable))
        getContext().reportError(
            {}, "'" + Variable->getName() +
                    "' has an initial value, but section " +
                    Variable->getSection() + " holds only zeros");
    } else if (Variable && ARC::getPlacement(*Variable) != ARC::Bank::None &&
               Kind.isReadOnly()) {
      // A string that is merged with others would share their bank.
      Kind = SectionKind::getReadOnly();
    }
    return TargetLoweringObjectFileELF::getExplicitSectionGlobal(Object, Kind,
                                                                 TM);
  }

  // A variable that the link may move gets a section of its own. It keeps the
  // usual name, so that any linker script places it as it would otherwise.
  MCSection *SelectSectionForGlobal(const GlobalObject *Object,
                                    SectionKind Kind,
                                    const TargetMachine &TM) const override {
    const auto *Variable = dyn_cast<GlobalVariable>(Object);
    if (!Variable || !ARC::isMovable(*Variable))
      return TargetLoweringObjectFileELF::SelectSectionForGlobal(Object, Kind,
                                                                 TM);
    auto *Usual =
        cast<MCSectionELF>(TargetLoweringObjectFileELF::SelectSectionForGlobal(
            Object, Kind.isReadOnly() ? SectionKind::getReadOnly() : Kind, TM));
    if (TM.getDataSections() || Usual->isUnique())
      return Usual;
    return getContext().getELFSection(Usual->getName(), Usual->getType(),
                                      Usual->getFlags(), 0, "", false,
                                      NextMovable++, nullptr);
  }

  /// Beyond the numbers that LLVM gives to sections of one name.
  mutable unsigned NextMovable = 1 << 24;
};

} // namespace

ARCTargetMachine::ARCTargetMachine(const Target &T, const Triple &TT,
                                   StringRef CPU, StringRef Features,
                                   const TargetOptions &Options,
                                   std::optional<Reloc::Model>,
                                   std::optional<CodeModel::Model>,
                                   CodeGenOptLevel Level, bool)
    : LLVMTargetMachine(
          T, "e-m:e-p:32:32-i64:32-f64:32-v64:32-v128:32-a:0:32-n32-S32", TT,
          CPU.empty() ? "em" : CPU, Features, Options, Reloc::Static,
          CodeModel::Small, Level),
      Sections(std::make_unique<ARCSections>()) {
  initAsmInfo();
}

const ARCSubtarget *
ARCTargetMachine::getSubtargetImpl(const Function &F) const {
  auto Get = [&](StringRef Name, StringRef Default) {
    Attribute Value = F.getFnAttribute(Name);
    return Value.isValid() ? Value.getValueAsString() : Default;
  };
  StringRef CPU = Get("target-cpu", TargetCPU);
  StringRef Features = Get("target-features", TargetFS);
  std::unique_ptr<ARCSubtarget> &Subtarget = Subtargets[(CPU + Features).str()];
  if (!Subtarget) {
    resetTargetOptions(F);
    Subtarget = std::make_unique<ARCSubtarget>(*this, CPU, Features);
  }
  return Subtarget.get();
}

TargetTransformInfo
ARCTargetMachine::getTargetTransformInfo(const Function &F) const {
  return TargetTransformInfo(ARCTTIImpl(this, F));
}

MachineFunctionInfo *ARCTargetMachine::createMachineFunctionInfo(
    BumpPtrAllocator &Allocator, const Function &F,
    const TargetSubtargetInfo *STI) const {
  return ARCFunctionInfo::create<ARCFunctionInfo>(Allocator, F, STI);
}

void ARCTargetMachine::registerPassBuilderCallbacks(PassBuilder &PB) {
  xise::addSharedPasses(PB, *this);
  PB.registerPipelineStartEPCallback(
      [this](ModulePassManager &MPM, OptimizationLevel) {
        MPM.addPass(xise::NewPass<ARC::BankPinsPass>(*this));
      });
  PB.registerVectorizerStartEPCallback(
      [this](FunctionPassManager &FPM, OptimizationLevel) {
        FPM.addPass(LoopSimplifyPass());
        FPM.addPass(xise::NewPass<ARC::FissionPass>(*this));
      });
  xise::addToBuilder<ARC::FissionPass>(PB, *this);
  xise::addToBuilder<ARC::CarriesPass>(PB, *this);
  xise::addToBuilder<ARC::BankPinsPass>(PB, *this);
  xise::addToBuilder<ARC::BankAllocationPass>(PB, *this);
  xise::addToBuilder<ARC::CarriedWordsPass>(PB, *this);
  xise::addToBuilder<ARC::StreamingPass>(PB, *this);
  xise::addToBuilder<ARC::BankUsesPass>(PB, *this);
  xise::addToBuilder<ARC::AtomicsPass>(PB, *this);
  xise::addToBuilder<ARC::CountersPass>(PB, *this);
}

/// Keeps a comparison beside its branch, so that the two can become one.
static bool isCompareAndBranch(const TargetInstrInfo &,
                               const TargetSubtargetInfo &,
                               const MachineInstr *First,
                               const MachineInstr &Second) {
  return Second.getOpcode() == ARC::BCC &&
         (!First || is_contained({ARC::CMP, ARC::COUNT_TEST, ARC::BTST},
                                 First->getOpcode()));
}

namespace {

class ARCPassConfig : public TargetPassConfig {
public:
  ARCPassConfig(ARCTargetMachine &TM, PassManagerBase &PM)
      : TargetPassConfig(TM, PM) {
    xise::addFirstPasses(*this);
  }

  void addIRPasses() override {
    if (isOptimizing())
      addPass(ARC::CarriesPass.Create());
    // IR that has not been through the optimiser still has its annotations.
    addPass(ARC::BankPinsPass.Create());
    addPass(ARC::BankAllocationPass.Create());
    addPass(ARC::StreamingPass.Create());
    addPass(ARC::BankUsesPass.Create());
    if (isOptimizing())
      addPass(xise::MergeGlobalsPass.Create());
    // A handler would save all hidden state around the assembly for ex.
    addPass(xise::PreparePass.Create());
    addPass(ARC::AtomicsPass.Create());
    // In LCSSA form, strength reduction stops at a loop's exits. Otherwise it
    // would give the loop another counter for each value that later code
    // derives from an induction variable.
    if (isOptimizing()) {
      addPass(createLoopSimplifyPass());
      addPass(createLCSSAPass());
    }
    TargetPassConfig::addIRPasses();
  }

  void addCodeGenPrepare() override {
    if (isOptimizing())
      addPass(xise::WidenPhisPass.Create());
    addPass(xise::SelectsPass.Create());
    addPass(xise::LongBlocksPass.Create());
    if (isOptimizing())
      addPass(createTypePromotionLegacyPass());
    TargetPassConfig::addCodeGenPrepare();
  }

  bool addPreISel() override {
    if (isOptimizing()) {
      addPass(ARC::CountersPass.Create());
      addPass(xise::PhiCopiesPass.Create());
    }
    return false;
  }

  bool addInstSelector() override {
    addPass(ARC::createISelPass(getTM<ARCTargetMachine>(), getOptLevel()));
    return false;
  }

  void addPreRegAlloc() override {
    if (isOptimizing()) {
      addPass(ARC::AccumulatePass.Create());
      addPass(&DeadMachineInstructionElimID);
    }
    addPass(ARC::WindowsPass.Create());
  }

  void addOptimizedRegAlloc() override {
    insertPass(&RegisterCoalescerID, &ARC::KeepSumsPass.ID);
    TargetPassConfig::addOptimizedRegAlloc();
  }

  void addPreSched2() override {
    if (isOptimizing()) {
      addPass(ARC::PeepholePass.Create());
      addPass(&IfConverterID);
    }
  }

  // arc-loops needs the final order of the blocks, and removes instructions, so
  // the post-RA scheduler comes after it.
  void addPreEmitPass() override {
    if (isOptimizing()) {
      addPass(xise::CopyTailsPass.Create());
      addPass(ARC::LoopsPass.Create());
      addPass(&PostMachineSchedulerID);
    }
    addPass(ARC::PartialMMulPass.Create());
    addPass(ARC::ZeroingPass.Create());
    addPass(&BranchRelaxationPassID);
    addPass(ARC::BranchFinalizePass.Create());
  }

  ScheduleDAGInstrs *
  createMachineScheduler(MachineSchedContext *Context) const override {
    ScheduleDAGMI *DAG = withFusion(xise::createScheduler(Context));
    DAG->addMutation(ARC::createLoopMutation());
    return DAG;
  }
  ScheduleDAGInstrs *
  createPostMachineScheduler(MachineSchedContext *Context) const override {
    return withFusion(ARC::createPostScheduler(Context));
  }

private:
  bool isOptimizing() const { return getOptLevel() != CodeGenOptLevel::None; }

  static ScheduleDAGMI *withFusion(ScheduleDAGMI *DAG) {
    DAG->addMutation(createMacroFusionDAGMutation({isCompareAndBranch},
                                                  /*BranchOnly=*/true));
    return DAG;
  }
};

} // namespace

TargetPassConfig *ARCTargetMachine::createPassConfig(PassManagerBase &PM) {
  return new ARCPassConfig(*this, PM);
}
