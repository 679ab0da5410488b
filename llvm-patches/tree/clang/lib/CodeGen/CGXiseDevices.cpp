//===-- CGXiseDevices.cpp - Uncached and auxiliary accesses ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Rewrites what uses a marked address, before the optimiser runs. An uncached
// access becomes a volatile one in an address space of its own:
//
//   %m = call @llvm.ssa.copy(%p)   =>   %u = addrspacecast %p
//   %v = load %m                        %v = load volatile %u
//
// An auxiliary register is accessed in a copy, which lr fills and sr writes
// back. That serves its bit fields and members too.
//
//===----------------------------------------------------------------------===//

#include "CGXiseBoard.h"
#include "CodeGenModule.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/TargetParser/XiseARCBoard.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/LowerMemIntrinsics.h"

namespace llvm::xise::devices {

using clang::CodeGen::CodeGenModule;
using clang::xise::AuxMarker;
using clang::xise::UncachedMarker;
using clang::xise::WholeMarker;

static bool isMarker(const Value *V, StringRef Kind) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && I->getMetadata(Kind);
}

static SmallVector<Instruction *> findMarkers(Module &M, StringRef Kind) {
  SmallVector<Instruction *> Markers;
  for (Function &F : M)
    if (F.getIntrinsicID() == Intrinsic::ssa_copy)
      for (User *Call : F.users())
        if (isMarker(Call, Kind))
          Markers.push_back(cast<Instruction>(Call));
  return Markers;
}

static void removeMarker(Instruction &Marker, Value *Instead) {
  Marker.replaceAllUsesWith(Instead);
  Marker.eraseFromParent();
}

/// The uses of \p Roots, and of the addresses within what they point to.
static SmallVector<Use *> findUses(ArrayRef<Instruction *> Roots) {
  SetVector<Value *> Addresses(Roots.begin(), Roots.end());
  SmallVector<Use *> Uses;
  for (size_t I = 0; I != Addresses.size(); ++I)
    for (Use &U : Addresses[I]->uses())
      if (const auto *Call = dyn_cast<CallInst>(U.getUser());
          isa<GetElementPtrInst>(U.getUser()) ||
          (Call && Call->getIntrinsicID() == Intrinsic::ssa_copy))
        Addresses.insert(U.getUser());
      else
        Uses.push_back(&U);
  return Uses;
}

static bool isAddressOfAccess(const Use &U) {
  return isa<StoreInst>(U.getUser())
             ? U.getOperandNo() == StoreInst::getPointerOperandIndex()
             : isa<LoadInst, AtomicRMWInst, AtomicCmpXchgInst>(U.getUser()) &&
                   U.getOperandNo() == 0;
}

static AllocaInst *createCopy(Instruction &Near, Type *Ty) {
  AllocaInst *Copy =
      IRBuilder<>(&Near.getFunction()->front().front()).CreateAlloca(Ty);
  Copy->setDebugLoc({});
  return Copy;
}

static void placeAfter(IRBuilder<> &B, Instruction &I) {
  B.SetInsertPoint(I.getNextNode());
  B.SetCurrentDebugLocation(I.getDebugLoc());
}

//===----------------------------------------------------------------------===//
// Auxiliary registers
//===----------------------------------------------------------------------===//

static void refuseAddress(CodeGenModule &CGM, uint32_t Where) {
  CGM.Error(clang::SourceLocation::getFromRawEncoding(Where),
            "an auxiliary register is not in memory, so its address can only "
            "become an integer, or be assigned to a pointer that has the "
            "attribute 'aux'");
}

/// Whether \p U needs only the register's number.
static bool takesNumber(const Use &U) {
  const auto *Store = dyn_cast<StoreInst>(U.getUser());
  return isa<PtrToIntInst, ICmpInst>(U.getUser()) ||
         (Store && !isAddressOfAccess(U) &&
          isMarker(Store->getPointerOperand(), AuxMarker));
}

static void accessThroughCopy(Use &U, Value *Register, AllocaInst &Copy,
                              bool IsFilled) {
  auto &Access = cast<Instruction>(*U.getUser());
  auto *Store = dyn_cast<StoreInst>(&Access);
  auto *Block = dyn_cast<MemIntrinsic>(&Access);
  bool Writes = Store || (Block && &U == &Block->getRawDestUse());
  const auto *Length =
      Block ? dyn_cast<ConstantInt>(Block->getLength()) : nullptr;
  bool WritesAll = Store ? Access.getDataLayout().getTypeStoreSize(
                               getLoadStoreType(Store)) == 4
                         : Writes && Length && Length->equalsInt(4);

  IRBuilder<> B(&Access);
  Value *Number = B.CreatePtrToInt(Register, B.getInt32Ty());
  if (!WritesAll && !IsFilled)
    B.CreateStore(B.CreateIntrinsic(Intrinsic::xise_arc_lr, {}, Number), &Copy);
  placeAfter(B, Access);
  if (Writes)
    B.CreateIntrinsic(Intrinsic::xise_arc_sr, {},
                      {B.CreateLoad(B.getInt32Ty(), &Copy), Number});

  Access.setAAMetadata(AAMDNodes());
  if (Block)
    Block->setVolatile(B.getFalse());
  else if (Store)
    Store->setVolatile(false);
  else
    cast<LoadInst>(Access).setVolatile(false);
}

/// Whether the program holds the address \p C, outside LLVM's own lists.
static bool isHeld(const Constant &C) {
  return any_of(C.users(), [](const User *U) {
    if (const auto *Holder = dyn_cast<GlobalValue>(U))
      return !Holder->getName().starts_with("llvm.");
    return !isa<Constant>(U) || isHeld(*cast<Constant>(U));
  });
}

static void lowerAuxiliary(CodeGenModule &CGM) {
  SmallVector<Instruction *> Markers = findMarkers(CGM.getModule(), AuxMarker);
  for (Instruction *Marker : Markers)
    Marker->replaceUsesWithIf(Marker->getOperand(0), takesNumber);
  for (Instruction *Marker : Markers) {
    AllocaInst *Copy = createCopy(*Marker, CGM.Int32Ty);
    SmallVector<Use *> Uses = findUses(Marker);
    // Such as the load and the store for a bit field, which need one lr.
    auto IsAfterAnother = [&](const Use *U) {
      const auto *Later = cast<Instruction>(U->getUser());
      return any_of(Uses, [&](const Use *Other) {
        const auto *I = cast<Instruction>(Other->getUser());
        return I->getParent() == Later->getParent() && I->comesBefore(Later);
      });
    };
    for (Use *U : Uses)
      if (isa<MemIntrinsic>(U->getUser()) ||
          (isa<LoadInst, StoreInst>(U->getUser()) && isAddressOfAccess(*U)))
        accessThroughCopy(*U, Marker->getOperand(0), *Copy, IsAfterAnother(U));
      else
        refuseAddress(CGM, mdconst::extract<ConstantInt>(
                               Marker->getMetadata(AuxMarker)->getOperand(0))
                               ->getZExtValue());
    removeMarker(*Marker, IRBuilder<>(Marker).CreateAddrSpaceCast(
                              Copy, Marker->getType()));
  }

  for (GlobalVariable &Variable : CGM.getModule().globals()) {
    if (!Variable.hasAttribute(AuxMarker))
      continue;
    uint32_t Where = 0;
    Variable.getAttribute(AuxMarker).getValueAsString().getAsInteger(10, Where);
    if (isHeld(Variable))
      refuseAddress(CGM, Where);
    Variable.setAttributes(Variable.getAttributes().removeAttribute(
        Variable.getContext(), AuxMarker));
  }
}

//===----------------------------------------------------------------------===//
// Uncached accesses
//===----------------------------------------------------------------------===//

static bool isPassedOn(Instruction &Local) {
  return any_of(findUses(&Local), [](const Use *U) {
    return !isAddressOfAccess(*U) &&
           !isa<MemIntrinsic, LifetimeIntrinsic>(U->getUser());
  });
}

/// The markers, and the local variables that they mark, whose initial values
/// have no marker. A local variable whose address is not passed on stays
/// cached.
static SmallVector<Instruction *> findUncachedObjects(Module &M) {
  SetVector<Instruction *> Objects;
  DenseMap<AllocaInst *, bool> PassedOn;
  for (Instruction *Marker : findMarkers(M, UncachedMarker)) {
    auto *Local = dyn_cast<AllocaInst>(getUnderlyingObject(Marker, 0));
    if (Local && !PassedOn.contains(Local))
      PassedOn[Local] = isPassedOn(*Local);
    if (Local && !PassedOn[Local])
      continue;
    Objects.insert(Marker->getOperand(0) == Local &&
                           !isMarker(Marker, WholeMarker)
                       ? Local
                       : Marker);
  }
  return Objects.takeVector();
}

/// Goes through a copy where the back end might use the CRF or a routine: for a
/// vector, a wide integer, and an argument in memory.
static void stageLargeAccess(Use &U) {
  auto &Access = cast<Instruction>(*U.getUser());
  Type *Ty = nullptr;
  MaybeAlign Alignment;
  if (const auto *Call = dyn_cast<CallBase>(&Access);
      Call && Call->isArgOperand(&U)) {
    Ty = Call->getParamByValType(Call->getArgOperandNo(&U));
    Alignment = Call->getParamAlign(Call->getArgOperandNo(&U));
  } else if (isa<LoadInst, StoreInst>(Access) && isAddressOfAccess(U) &&
             getLoadStoreType(&Access)->getPrimitiveSizeInBits() > 64) {
    Ty = getLoadStoreType(&Access);
    Alignment = getLoadStoreAlignment(&Access);
  }
  if (!Ty)
    return;

  AllocaInst *Copy = createCopy(Access, Ty);
  Copy->setAlignment(std::max(Copy->getAlign(), Alignment.valueOrOne()));
  uint64_t Size = Access.getDataLayout().getTypeStoreSize(Ty);
  IRBuilder<> B(&Access);
  if (isa<StoreInst>(Access)) {
    placeAfter(B, Access);
    B.CreateMemCpy(U, Alignment, Copy, Alignment, Size);
  } else {
    B.CreateMemCpy(Copy, Alignment, U, Alignment, Size);
  }
  U.set(Copy);
}

/// Makes \p Block a loop over the widest units that fit, as a device may take
/// only whole words.
static void expandBlockAccess(MemIntrinsic &Block, Align Alignment) {
  const auto *Length = dyn_cast<ConstantInt>(Block.getLength());
  if (auto *Move = dyn_cast<MemMoveInst>(&Block)) {
    expandMemMoveAsLoop(Move, TargetTransformInfo(Block.getDataLayout()));
    return;
  }
  Align Unit = commonAlignment(std::min(Alignment, Align(4)),
                               Length ? Length->getZExtValue() : 1);
  IRBuilder<> B(&Block);
  Type *Ty = B.getIntNTy(8 * Unit.value());
  Value *Count = B.CreateLShr(Block.getLength(), Log2(Unit));
  auto [Body, Index] = SplitBlockAndInsertSimpleForLoop(
      Count, SplitBlockAndInsertIfThen(B.CreateIsNotNull(Count), &Block,
                                       /*Unreachable=*/false));
  B.SetInsertPoint(Body);
  B.SetCurrentDebugLocation(Block.getDebugLoc());

  Value *Data = nullptr;
  if (auto *Copy = dyn_cast<MemCpyInst>(&Block))
    Data =
        B.CreateAlignedLoad(Ty, B.CreateGEP(Ty, Copy->getRawSource(), Index),
                            std::min(Unit, Copy->getSourceAlign().valueOrOne()),
                            Block.isVolatile());
  else
    Data = B.CreateMul(B.CreateZExt(cast<MemSetInst>(Block).getValue(), Ty),
                       B.CreateTrunc(B.getInt32(0x01010101), Ty));
  B.CreateAlignedStore(Data, B.CreateGEP(Ty, Block.getRawDest(), Index),
                       std::min(Unit, Block.getDestAlign().valueOrOne()),
                       Block.isVolatile());
}

/// Spells out the modifier %V for the operand \p Argument of inline assembly.
static void addUncachedSuffix(CallBase &Call, unsigned Argument) {
  const auto *Asm = cast<InlineAsm>(Call.getCalledOperand());
  std::string Text = Asm->getAsmString();
  for (auto [Number, Operand] : enumerate(Asm->ParseConstraints())) {
    if (!Operand.hasArg() || Argument-- != 0)
      continue;
    std::string Modifier = "${" + std::to_string(Number) + ":V}";
    for (size_t At = 0; (At = Text.find(Modifier)) != Text.npos;)
      Text.replace(At, Modifier.size(), ".di");
  }
  Call.setCalledOperand(
      InlineAsm::get(Asm->getFunctionType(), Text, Asm->getConstraintString(),
                     Asm->hasSideEffects(), Asm->isAlignStack(),
                     Asm->getDialect(), Asm->canThrow()));
}

static void bypassCache(Use &U) {
  auto &Access = cast<Instruction>(*U.getUser());
  if (auto *Call = dyn_cast<CallBase>(&Access); Call && Call->isInlineAsm())
    return addUncachedSuffix(*Call, Call->getArgOperandNo(&U));
  if (!isAddressOfAccess(U))
    return;
  IRBuilder<> B(&Access);
  U.set(B.CreateAddrSpaceCast(U, B.getPtrTy(ARC::UncachedAddressSpace)));
  TypeSwitch<Instruction *>(&Access)
      .Case<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(
          [](auto *Each) { Each->setVolatile(true); });
}

static void lowerUncached(Module &M) {
  SmallVector<Instruction *> Objects = findUncachedObjects(M);
  for (Use *U : findUses(Objects))
    stageLargeAccess(*U);

  MapVector<MemIntrinsic *, Align> Blocks;
  for (Use *U : findUses(Objects))
    if (auto *Block = dyn_cast<MemIntrinsic>(U->getUser()))
      Blocks[Block] = std::max(
          Blocks[Block], Block->getParamAlign(U->getOperandNo()).valueOrOne());
  for (auto [Block, Alignment] : Blocks) {
    expandBlockAccess(*Block, Alignment);
    Block->eraseFromParent();
  }

  for (Use *U : findUses(Objects))
    bypassCache(*U);
}

} // namespace llvm::xise::devices

void clang::xise::lowerDeviceAccesses(CodeGen::CodeGenModule &CGM) {
  llvm::xise::devices::lowerAuxiliary(CGM);
  llvm::xise::devices::lowerUncached(CGM.getModule());
  for (llvm::Function &F : llvm::make_early_inc_range(CGM.getModule()))
    if (F.getIntrinsicID() == llvm::Intrinsic::ssa_copy) {
      for (llvm::User *Marker : llvm::make_early_inc_range(F.users()))
        llvm::xise::devices::removeMarker(cast<llvm::Instruction>(*Marker),
                                          Marker->getOperand(0));
      F.eraseFromParent();
    }
}
