//===-- ARC.cpp - The port for ARCv2 --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Links static, little-endian ARCv2 programs, with the relocations that our
// assembler and GNU as write.
//
// An instruction or a long immediate of 32 bits is "middle-endian": its upper
// half comes first, and each half is little-endian. Code counts its offsets
// from PCL, which is the instruction's address rounded down to a word.
//
//===----------------------------------------------------------------------===//

#include "InputFiles.h"
#include "OutputSections.h"
#include "SymbolTable.h"
#include "Symbols.h"
#include "SyntheticSections.h"
#include "Target.h"
#include "Writer.h"
#include "Xise.h"

using namespace llvm;
using namespace llvm::ELF;
using namespace lld;
using namespace lld::elf;

namespace {

class ARC final : public TargetInfo {
public:
  ARC();
  uint32_t calcEFlags() const override;
  RelExpr getRelExpr(RelType type, const Symbol &s,
                     const uint8_t *loc) const override;
  void relocateAlloc(InputSectionBase &sec, uint8_t *buf) const override;
  void relocate(uint8_t *loc, const Relocation &rel,
                uint64_t val) const override;
};

} // namespace

ARC::ARC() {
  if (config->isPic || !ctx.sharedFiles.empty())
    fatal("ARC programs are static and have fixed addresses; link without "
          "-shared, -pie and shared libraries");
  if (const Symbol *mark = symtab.find("__gnu_lto_slim");
      mark && !mark->isLazy())
    fatal("'" + toString(mark->file) +
          "' has only GCC's bytecode; compile it "
          "with -ffat-lto-objects, or without -flto");
  // The linker itself fills the GOT, whose entries are all plain words.
  symbolicRel = gotRel = tlsGotRel = tlsOffsetRel = R_ARC_32;
  defaultImageBase = 0x10000;
  trapInstr = {};
  // Despite its name, this keeps any target's code for thread-local data as it
  // is. ARC's has no fixed sequences that could be rewritten.
  for (ELFFileBase *file : ctx.objectFiles)
    file->ppc64DisableTLSRelax = true;
  // A script asks for this to tell us from GNU ld. The program does not get it.
  symtab.addSymbol(Defined{ctx.internalFile, "__xise_ld", STB_WEAK, STV_HIDDEN,
                           STT_NOTYPE, /*value=*/1, /*size=*/0, nullptr});
}

// The first file that names a core decides, and the latest version of the ABI.
uint32_t ARC::calcEFlags() const {
  uint32_t core = 0, abi = 0;
  for (ELFFileBase *file : ctx.objectFiles) {
    uint32_t flags = file->getObj<object::ELF32LE>().getHeader().e_flags;
    core = core ? core : flags & EF_ARC_MACH_MSK;
    abi = std::max(abi, flags & EF_ARC_OSABI_MSK);
  }
  return (core ? core : EF_ARC_CPU_ARCV2EM) | (abi ? abi : E_ARC_OSABI_V4);
}

RelExpr ARC::getRelExpr(RelType type, const Symbol &s,
                        const uint8_t *loc) const {
  if (s.isGnuIFunc()) {
    error(getErrorLocation(loc) + "'" + toString(s) +
          "' is an ifunc, but no loader runs its resolver");
    return R_NONE;
  }
  switch (type) {
  case R_ARC_NONE:
  case R_ARC_TLS_GD_LD:
  case R_ARC_TLS_GD_CALL:
    return R_NONE;
  case R_ARC_8:
  case R_ARC_16:
  case R_ARC_24:
  case R_ARC_32:
  case R_ARC_32_ME:
  case R_ARC_JLI_SECTOFF:
  case R_ARC_SDA_12:
  case R_ARC_SDA_LDST:
  case R_ARC_SDA_LDST1:
  case R_ARC_SDA_LDST2:
  case R_ARC_SDA16_LD:
  case R_ARC_SDA16_LD1:
  case R_ARC_SDA16_LD2:
  case R_ARC_SDA16_ST2:
  case R_ARC_SDA32_ME:
    return R_ABS;
  // A static program needs no PLT.
  case R_ARC_32_PCREL:
  case R_ARC_PC32:
  case R_ARC_PLT32:
  case R_ARC_S13_PCREL:
  case R_ARC_S21H_PCREL:
  case R_ARC_S21H_PCREL_PLT:
  case R_ARC_S21W_PCREL:
  case R_ARC_S21W_PCREL_PLT:
  case R_ARC_S25H_PCREL:
  case R_ARC_S25H_PCREL_PLT:
  case R_ARC_S25W_PCREL:
  case R_ARC_S25W_PCREL_PLT:
    return R_PC;
  case R_ARC_GOTPC32:
  case R_ARC_TLS_IE_GOT:
    return R_GOT_PC;
  case R_ARC_GOTOFF:
    return R_GOTREL;
  case R_ARC_GOTPC:
    return R_GOTONLY_PC;
  case R_ARC_TLS_LE_32:
    return R_TPREL;
  case R_ARC_TLS_DTPOFF:
    return R_DTPREL;
  case R_ARC_TLS_GD_GOT:
    if (s.isTls())
      return R_TLSGD_PC;
    // GCC names a section to get the base that R_ARC_TLS_DTPOFF counts from.
    ctx.needsTlsLd.store(true, std::memory_order_relaxed);
    return R_TLSLD_PC;
  default:
    error(getErrorLocation(loc) + "unsupported relocation " + toString(type) +
          " against '" + toString(s) + "'");
    return R_NONE;
  }
}

/// The address that a PC-relative relocation at \p place counts from.
static uint64_t getOrigin(RelType type, uint64_t place) {
  switch (type) {
  case R_ARC_32_PCREL:
    return place;
  // A long immediate follows an instruction of four bytes.
  case R_ARC_PC32:
  case R_ARC_PLT32:
  case R_ARC_GOTPC:
  case R_ARC_GOTPC32:
  case R_ARC_TLS_GD_GOT:
  case R_ARC_TLS_IE_GOT:
    return alignDown(place - 4, 4);
  default:
    return alignDown(place, 4);
  }
}

/// The thread pointer holds the address of a control block of two words. The
/// data follows at its own alignment.
static uint64_t getThreadOffset(const Relocation &rel) {
  if (rel.sym->isUndefined())
    return rel.addend;
  if (!Out::tlsPhdr || !rel.sym->isTls()) {
    error(toString(rel.sym->file) + ": '" + toString(*rel.sym) +
          "' is used as thread-local data, but is not defined as such");
    return 0;
  }
  return rel.sym->getVA(rel.addend) + alignTo(8, Out::tlsPhdr->p_align);
}

void ARC::relocateAlloc(InputSectionBase &sec, uint8_t *buf) const {
  uint64_t start = sec.getOutputSection()->addr;
  if (auto *input = dyn_cast<InputSection>(&sec))
    start += input->outSecOff;
  else if (auto *frames = dyn_cast<EhInputSection>(&sec))
    start += frames->getParent()->outSecOff;

  for (const Relocation &rel : sec.relocs()) {
    uint64_t val =
        rel.expr == R_TPREL
            ? getThreadOffset(rel)
            : InputSectionBase::getRelocTargetVA(
                  sec.file, rel.type, rel.addend,
                  getOrigin(rel.type, start + rel.offset), *rel.sym, rel.expr);
    relocate(buf + rel.offset, rel, SignExtend64<32>(val));
  }
}

static void writeMiddleEndian(uint8_t *loc, uint32_t word) {
  write32(loc, rotl(word, 16));
}

/// Replaces the bits of \p mask in an instruction of four bytes.
static void patchLong(uint8_t *loc, uint32_t mask, uint32_t bits) {
  writeMiddleEndian(loc, (rotl(read32(loc), 16) & ~mask) | (bits & mask));
}

/// The same for one of two bytes.
static void patchShort(uint8_t *loc, uint16_t mask, uint16_t bits) {
  write16(loc, (read16(loc) & ~mask) | (bits & mask));
}

/// Checks the offset of a branch whose field reaches \p bits bits, and whose
/// target is a multiple of \p alignment.
static uint32_t checkBranch(uint8_t *loc, const Relocation &rel, int64_t offset,
                            int bits, int alignment) {
  // A missing weak function is at address 0, and is never to be called.
  if (rel.sym && rel.sym->isUndefWeak() && !isIntN(bits, offset))
    return 0;
  checkInt(loc, offset, bits, rel);
  checkAlignment(loc, offset, alignment, rel);
  return offset;
}

/// Bits 1 to 10 of the offset go to bit 17, 11 to 20 to bit 6, and 21 to 24 to
/// bit 0. A call's field lacks the first of them, and a conditional branch's
/// the last four.
static void patchBranch(uint8_t *loc, const Relocation &rel, int64_t val,
                        int bits, int alignment) {
  uint32_t offset = checkBranch(loc, rel, val, bits, alignment);
  patchLong(loc,
            (alignment == 2 ? 0x07feffc0 : 0x07fcffc0) | (bits == 25 ? 0xf : 0),
            (offset & 0x7fe) << 16 | (offset >> 11 & 0x3ff) << 6 |
                (offset >> 21 & 0xf));
}

/// The distance of \p address from gp, as a signed field of \p bits bits that
/// counts units of \p scale bytes.
static uint32_t getSmallDataOffset(uint8_t *loc, const Relocation &rel,
                                   uint64_t address, int bits, int scale) {
  const Symbol *base = symtab.find("__SDATA_BEGIN__");
  if (!base || !base->isDefined()) {
    error(getErrorLocation(loc) +
          "small data needs the symbol __SDATA_BEGIN__, which the linker "
          "script defines and the start-up code puts into gp");
    return 0;
  }
  int64_t offset = SignExtend64<32>(address - base->getVA());
  checkInt(loc, offset, bits + Log2_32(scale), rel);
  checkAlignment(loc, offset, scale, rel);
  return offset / scale;
}

void ARC::relocate(uint8_t *loc, const Relocation &rel, uint64_t val) const {
  switch (rel.type) {
  case R_ARC_8:
    checkIntUInt(loc, val, 8, rel);
    *loc = val;
    break;
  case R_ARC_16:
    checkIntUInt(loc, val, 16, rel);
    write16(loc, val);
    break;
  case R_ARC_24:
    checkIntUInt(loc, val, 24, rel);
    write16(loc, val);
    loc[2] = val >> 16;
    break;
  case R_ARC_32:
  case R_ARC_32_PCREL:
    write32(loc, val);
    break;

  case R_ARC_32_ME:
  case R_ARC_PC32:
  case R_ARC_PLT32:
  case R_ARC_GOTOFF:
  case R_ARC_GOTPC:
  case R_ARC_GOTPC32:
  case R_ARC_TLS_DTPOFF:
  case R_ARC_TLS_GD_GOT:
  case R_ARC_TLS_IE_GOT:
  case R_ARC_TLS_LE_32:
    writeMiddleEndian(loc, val);
    break;

  case R_ARC_S13_PCREL:
    patchShort(loc, 0x7ff, checkBranch(loc, rel, val, 13, 4) >> 2);
    break;
  case R_ARC_S21H_PCREL:
  case R_ARC_S21H_PCREL_PLT:
    patchBranch(loc, rel, val, 21, 2);
    break;
  case R_ARC_S21W_PCREL:
  case R_ARC_S21W_PCREL_PLT:
    patchBranch(loc, rel, val, 21, 4);
    break;
  case R_ARC_S25H_PCREL:
  case R_ARC_S25H_PCREL_PLT:
    patchBranch(loc, rel, val, 25, 2);
    break;
  case R_ARC_S25W_PCREL:
  case R_ARC_S25W_PCREL_PLT:
    patchBranch(loc, rel, val, 25, 4);
    break;

  // The index of a word in the table that holds the symbol.
  case R_ARC_JLI_SECTOFF: {
    const OutputSection *table =
        rel.sym ? rel.sym->getOutputSection() : nullptr;
    uint32_t offset = val - (table ? table->addr : 0);
    checkUInt(loc, offset, 12, rel);
    checkAlignment(loc, offset, 4, rel);
    patchShort(loc, 0x3ff, offset >> 2);
    break;
  }

  case R_ARC_SDA32_ME:
    writeMiddleEndian(loc, getSmallDataOffset(loc, rel, val, 32, 1));
    break;
  case R_ARC_SDA_12: {
    uint32_t field = getSmallDataOffset(loc, rel, val, 12, 1);
    patchLong(loc, 0xfff, field << 6 | (field >> 6 & 0x3f));
    break;
  }
  case R_ARC_SDA_LDST:
  case R_ARC_SDA_LDST1:
  case R_ARC_SDA_LDST2: {
    uint32_t field =
        getSmallDataOffset(loc, rel, val, 9, 1 << (rel.type - R_ARC_SDA_LDST));
    patchLong(loc, 0x00ff8000, field << 16 | (field & 0x100) << 7);
    break;
  }
  case R_ARC_SDA16_LD:
  case R_ARC_SDA16_LD1:
  case R_ARC_SDA16_LD2:
    patchShort(
        loc, 0x1ff,
        getSmallDataOffset(loc, rel, val, 9, 1 << (rel.type - R_ARC_SDA16_LD)));
    break;
  case R_ARC_SDA16_ST2: {
    uint32_t field = getSmallDataOffset(loc, rel, val, 9, 4);
    patchShort(loc, 0x7e7, (field & 0x1f8) << 2 | (field & 7));
    break;
  }
  default:
    llvm_unreachable("getRelExpr refuses all other relocations");
  }
}

TargetInfo *elf::getARCTargetInfo() {
  static ARC target;
  return &target;
}
