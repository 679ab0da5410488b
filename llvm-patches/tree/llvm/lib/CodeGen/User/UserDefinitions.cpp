//===-- UserDefinitions.cpp - A module's instructions ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Keeps the definitions in a module's metadata, makes calls of them, and writes
// their notes.
//
//===----------------------------------------------------------------------===//

#include "../XiseIR.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/XiseUser.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Support/xxhash.h"

namespace llvm::xise::user {

static_assert(MostStateWords == UserStateWords);

constexpr StringLiteral DefinitionList = "xise.instructions";

void addDefinition(Module &M, const Definition &Def) {
  LLVMContext &Context = M.getContext();
  M.getOrInsertNamedMetadata(DefinitionList)
      ->addOperand(MDNode::get(
          Context, {MDString::get(Context, Def.encode()),
                    MDString::get(Context, M.getSourceFileName())}));
}

/// Calls \p Visit with each descriptor and its file, until it returns true.
/// Under -flto most are repeated, and those are skipped.
static void findDescriptor(const Module &M,
                           function_ref<bool(StringRef, StringRef)> Visit) {
  const NamedMDNode *List = M.getNamedMetadata(DefinitionList);
  if (!List)
    return;
  SmallPtrSet<const Metadata *, 32> Seen;
  for (const MDNode *Entry : List->operands()) {
    auto Text = [&](unsigned Index) {
      const auto *String =
          Index < Entry->getNumOperands()
              ? dyn_cast_or_null<MDString>(Entry->getOperand(Index))
              : nullptr;
      return String ? String->getString() : "";
    };
    if ((Text(0).empty() || Seen.insert(Entry->getOperand(0)).second) &&
        Visit(Text(0), Text(1)))
      return;
  }
}

std::optional<Definition> findDefinition(const Module &M, unsigned Number) {
  std::optional<Definition> Found;
  findDescriptor(M, [&](StringRef Descriptor, StringRef) {
    Found = expectedToStdOptional(Definition::decode(Descriptor));
    if (Found && Found->Number != Number)
      Found.reset();
    return Found.has_value();
  });
  return Found;
}

std::optional<Definition> getDefinition(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call || Call->getIntrinsicID() != Intrinsic::xise_user)
    return std::nullopt;
  return findDefinition(
      *I.getModule(),
      cast<ConstantInt>(Call->getArgOperand(0))->getZExtValue());
}

std::optional<Definition> getDefinition(const MachineInstr &MI) {
  ArrayRef<MCOperandInfo> Operands = MI.getDesc().operands();
  if (Operands.empty() || Operands.back().OperandType != OPERAND_NUMBER)
    return std::nullopt;
  return findDefinition(*MI.getMF()->getFunction().getParent(),
                        MI.getOperand(Operands.size() - 1).getImm());
}

static Catalog readCatalog(const Module &M, function_ref<void(Error)> Report) {
  Catalog All;
  findDescriptor(M, [&](StringRef Descriptor, StringRef File) {
    Expected<Definition> Def = Definition::decode(Descriptor);
    if (Error Failure = Def ? All.add(*Def, File) : Def.takeError())
      Report(std::move(Failure));
    return false;
  });
  return All;
}

Catalog getCatalog(const Module &M) { return readCatalog(M, consumeError); }

// Each note is in a group of its own, so that any linker keeps one of those
// that are equal.
void emitNotes(const Module &M, MCStreamer &Streamer) {
  Catalog All = readCatalog(M, [&](Error Failure) {
    M.getContext().emitError(toString(std::move(Failure)));
  });
  for (const Definition &Def : All.definitions()) {
    std::string Descriptor = Def.encode();
    Streamer.pushSection();
    Streamer.switchSection(Streamer.getContext().getELFSection(
        NoteSection, ELF::SHT_NOTE, ELF::SHF_GROUP, /*EntrySize=*/0,
        "__xise_user_" + Def.Name + "_" + utohexstr(xxh3_64bits(Descriptor)),
        /*IsComdat=*/true));
    Streamer.emitValueToAlignment(Align(4));
    for (size_t Word :
         {NoteOwner.size() + 1, Descriptor.size(), size_t(NoteType)})
      Streamer.emitInt32(Word);
    for (const std::string &Part : {NoteOwner.str() + '\0', Descriptor}) {
      Streamer.emitBytes(Part);
      Streamer.emitValueToAlignment(Align(4));
    }
    Streamer.popSection();
  }
}

Type *getType(Kind Of, LLVMContext &Context) {
  switch (Of) {
  case Kind::None:
    return Type::getVoidTy(Context);
  case Kind::Pointer:
    return PointerType::getUnqual(Context);
  case Kind::CRF:
    return FixedVectorType::get(Type::getInt32Ty(Context), CRFLanes);
  default:
    return Type::getInt32Ty(Context);
  }
}

/// To the optimiser, the state is memory that no pointer reaches.
static MemoryEffects getEffects(const Definition &Def) {
  auto Access = [](bool Reads, bool Writes) {
    return (Reads ? ModRefInfo::Ref : ModRefInfo::NoModRef) |
           (Writes ? ModRefInfo::Mod : ModRefInfo::NoModRef);
  };
  ModRefInfo Memory =
      Access(Def.Effects & ReadsMemory, Def.Effects & WritesMemory);
  unsigned State = Def.getStateAccesses();
  MemoryEffects Effects =
      MemoryEffects::argMemOnly(Memory) |
      MemoryEffects::inaccessibleMemOnly(
          Access(State, State & Variable::Written || Def.onlyTakesTime()));
  return Def.Effects & AnyMemory
             ? Effects.getWithModRef(IRMemLocation::Other, Memory)
             : Effects;
}

CallInst *createCall(IRBuilderBase &Builder, const Definition &Def,
                     ArrayRef<Value *> Operands) {
  SmallVector<Value *> Arguments{Builder.getInt32(Def.Number),
                                 Def.hasConstant() ? Operands.back()
                                                   : Builder.getInt32(0)};
  append_range(Arguments, Operands.drop_back(Def.hasConstant()));
  CallInst *Call = Builder.CreateIntrinsic(
      Intrinsic::xise_user, getType(Def.Result, Builder.getContext()),
      Arguments);
  Call->setMemoryEffects(getEffects(Def));
  return Call;
}

} // namespace llvm::xise::user
