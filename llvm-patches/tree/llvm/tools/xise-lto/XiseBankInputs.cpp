//===-- XiseBankInputs.cpp - The input sections for the banks -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// See XiseBankInputs.h.
//
//===----------------------------------------------------------------------===//

#include "XiseBankInputs.h"
#include "XiseLinkMap.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/ArchiveWriter.h"
#include "llvm/Object/ELF.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using object::ELF32LE;
using object::ELF32LEFile;
using xise::BankInputs;

constexpr StringRef AutomaticX = ".x_ccm.auto.", AutomaticY = ".y_ccm.auto.";

bool xise::isAutomatic(StringRef Name) {
  return Name.starts_with(AutomaticX) || Name.starts_with(AutomaticY);
}

bool xise::takesEitherBank(StringRef Name) { return Name.ends_with(".__xy"); }

/// Calls \p Visit with a file, or with each member of an archive, and with the
/// name that the linker gives it.
static Error
forEachFile(MemoryBufferRef Input,
            function_ref<Error(StringRef File, MemoryBufferRef)> Visit) {
  StringRef Path = Input.getBufferIdentifier();
  if (identify_magic(Input.getBuffer()) != file_magic::archive)
    return Visit(Path, Input);

  auto Archive = object::Archive::create(Input);
  if (!Archive)
    return Archive.takeError();
  auto VisitMember = [&](const object::Archive::Child &Child) -> Error {
    auto Member = Child.getMemoryBufferRef();
    if (!Member)
      return Member.takeError();
    std::string File = (Path + "(" + Member->getBufferIdentifier() + ")").str();
    if ((*Archive)->isThin())
      if (Error E = Child.getFullName().moveInto(File))
        return E;
    return Visit(File, *Member);
  };

  Error Iteration = Error::success();
  for (const auto &Child : (*Archive)->children(Iteration))
    if (Error E = VisitMember(Child))
      return joinErrors(std::move(E), std::move(Iteration));
  return Iteration;
}

/// Calls \p Visit with each section for a bank, if \p Content is an object
/// file.
static Error forEachBankSection(
    StringRef Content,
    function_ref<Error(const ELF32LEFile &, const ELF32LE::Shdr &, StringRef)>
        Visit) {
  if (identify_magic(Content) != file_magic::elf_relocatable ||
      !Content.contains("_ccm"))
    return Error::success();
  auto ELF = ELF32LEFile::create(Content);
  if (!ELF)
    return ELF.takeError();
  if (ELF->getHeader().e_machine != ELF::EM_ARC_COMPACT2)
    return Error::success();

  auto Headers = ELF->sections();
  if (!Headers)
    return Headers.takeError();
  for (const ELF32LE::Shdr &Header : *Headers) {
    auto Name = ELF->getSectionName(Header);
    if (!Name)
      return Name.takeError();
    if (xise::isBankSection(*Name))
      if (Error E = Visit(*ELF, Header, *Name))
        return E;
  }
  return Error::success();
}

/// The symbols of \p Section that have a size.
static Expected<std::vector<BankInputs::Object>>
findObjects(const ELF32LEFile &ELF, const ELF32LE::Shdr &Section) {
  std::vector<BankInputs::Object> Objects;
  ArrayRef<ELF32LE::Shdr> Headers = cantFail(ELF.sections());
  for (const ELF32LE::Shdr &Table : Headers) {
    if (Table.sh_type != ELF::SHT_SYMTAB)
      continue;
    ArrayRef<ELF32LE::Sym> Symbols;
    StringRef Names;
    if (Error E =
            joinErrors(ELF.symbols(&Table).moveInto(Symbols),
                       ELF.getStringTableForSymtab(Table).moveInto(Names)))
      return E;
    for (const ELF32LE::Sym &Symbol : Symbols)
      if (Symbol.st_shndx == &Section - Headers.data() && Symbol.st_size &&
          Symbol.st_name < Names.size())
        Objects.push_back({Names.data() + Symbol.st_name, Symbol.st_size});
  }
  return Objects;
}

Error BankInputs::readObject(StringRef File, StringRef Content) {
  return forEachBankSection(
      Content,
      [&](const ELF32LEFile &ELF, const ELF32LE::Shdr &Header, StringRef Name) {
        Section Found{Header.sh_size,
                      std::max<uint64_t>(Header.sh_addralign, 1),
                      Sections.size(),
                      {}};
        return findObjects(ELF, Header)
            .moveInto(Sections.emplace(Key(File, Name), Found)->second.Objects);
      });
}

BankInputs::BankInputs(const LinkLine &Line) {
  for (const LinkLine::Input &Input : Line.Inputs)
    consumeError(
        forEachFile(*Input.Content, [&](StringRef File, MemoryBufferRef Ref) {
          return readObject(File, Ref.getBuffer());
        }));
}

bool BankInputs::has(bool (*Kind)(StringRef Name)) const {
  return any_of(Sections,
                [&](const auto &Entry) { return Kind(Entry.first.second); });
}

const BankInputs::Section *BankInputs::find(const Key &Name,
                                            uint64_t Size) const {
  const Section *Strictest = nullptr;
  for (const auto &Entry : make_range(Sections.equal_range(Name)))
    if (const Section &S = Entry.second;
        S.Size == Size && (!Strictest || S.Alignment > Strictest->Alignment))
      Strictest = &S;
  return Strictest;
}

Expected<std::unique_ptr<MemoryBuffer>>
BankInputs::moveOut(const LinkLine::Input &Input, const std::set<Key> &Moved) {
  std::vector<NewArchiveMember> Copies;
  bool HasChanged = false;
  auto CopyFile = [&](StringRef File, MemoryBufferRef Original) {
    NewArchiveMember &Copy = Copies.emplace_back();
    Copy.Buf = MemoryBuffer::getMemBufferCopy(Original.getBuffer(),
                                              Original.getBufferIdentifier());
    Copy.MemberName = sys::path::filename(Copy.Buf->getBufferIdentifier());
    return forEachBankSection(
        Copy.Buf->getBuffer(),
        [&](const ELF32LEFile &, const ELF32LE::Shdr &Header, StringRef Name) {
          if (!Moved.count(Key(File, Name)))
            return Error::success();
          if (isAutomatic(Name))
            const_cast<ELF32LE::Shdr &>(Header).sh_name +=
                AutomaticX.size() - 1;
          else
            const_cast<char &>(Name.data()[1]) = Name[1] == 'x' ? 'y' : 'x';
          HasChanged = true;
          return Error::success();
        });
  };
  if (Error E = forEachFile(*Input.Content, CopyFile))
    return createFileError(Input.Content->getBufferIdentifier(), std::move(E));

  if (!HasChanged)
    return nullptr;
  if (identify_magic(Input.Content->getBuffer()) != file_magic::archive)
    return std::move(Copies.front().Buf);
  return writeArchiveToBuffer(Copies, SymtabWritingMode::NormalSymtab,
                              object::Archive::K_GNU, /*Deterministic=*/true,
                              /*Thin=*/false);
}
