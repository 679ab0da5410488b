/*
 * Find the notes of xise in an ELF file
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qapi/error.h"
#include "qemu/bswap.h"
#include "elf.h"
#include "xise/user/elf-notes.h"

static const char owner[] = "xise";

/* A member of the structure of @TYPE that starts at @AT, in any alignment. */
#define MEMBER(TYPE, AT, NAME) \
    ldn_le_p((AT) + offsetof(TYPE, NAME), sizeof_field(TYPE, NAME))

typedef struct Search {
    const char *file;
    uint64_t size;
    uint32_t type;
    GPtrArray *found;
} Search;

/* NULL unless the file has all these bytes. */
static const char *part(const Search *search, uint64_t offset, uint64_t size)
{
    return offset + size <= search->size ? search->file + offset : NULL;
}

static bool search_notes(Search *search, uint64_t offset, uint64_t size)
{
    const char *notes = part(search, offset, size);

    for (uint64_t at = 0; at < size;) {
        uint64_t owner_size, start, length;
        const char *note;

        if (!notes || size - at < sizeof(Elf32_Nhdr)) {
            return false;
        }
        note = notes + at;
        owner_size = MEMBER(Elf32_Nhdr, note, n_namesz);
        length = MEMBER(Elf32_Nhdr, note, n_descsz);
        start = at + sizeof(Elf32_Nhdr) + ROUND_UP(owner_size, 4);
        if (start + length > size) {
            return false;
        }
        if (MEMBER(Elf32_Nhdr, note, n_type) == search->type &&
            owner_size == sizeof(owner) &&
            !memcmp(note + sizeof(Elf32_Nhdr), owner, sizeof(owner))) {
            g_ptr_array_add(search->found, g_bytes_new(notes + start, length));
        }
        at = start + ROUND_UP(length, 4);
    }
    return true;
}

static bool search_sections(Search *search)
{
    uint64_t table = MEMBER(Elf32_Ehdr, search->file, e_shoff);

    for (unsigned i = 0; i < MEMBER(Elf32_Ehdr, search->file, e_shnum); i++) {
        const char *entry = part(search, table + i * sizeof(Elf32_Shdr),
                                 sizeof(Elf32_Shdr));

        if (!entry ||
            (MEMBER(Elf32_Shdr, entry, sh_type) == SHT_NOTE &&
             !search_notes(search, MEMBER(Elf32_Shdr, entry, sh_offset),
                           MEMBER(Elf32_Shdr, entry, sh_size)))) {
            return false;
        }
    }
    return true;
}

static bool search_segments(Search *search)
{
    uint64_t table = MEMBER(Elf32_Ehdr, search->file, e_phoff);

    for (unsigned i = 0; i < MEMBER(Elf32_Ehdr, search->file, e_phnum); i++) {
        const char *entry = part(search, table + i * sizeof(Elf32_Phdr),
                                 sizeof(Elf32_Phdr));

        if (!entry ||
            (MEMBER(Elf32_Phdr, entry, p_type) == PT_NOTE &&
             !search_notes(search, MEMBER(Elf32_Phdr, entry, p_offset),
                           MEMBER(Elf32_Phdr, entry, p_filesz)))) {
            return false;
        }
    }
    return true;
}

static bool has_magic(GMappedFile *file)
{
    return g_mapped_file_get_length(file) >= SELFMAG &&
           !memcmp(g_mapped_file_get_contents(file), ELFMAG, SELFMAG);
}

bool xise_is_elf(const char *path)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);

    return file && has_magic(file);
}

GPtrArray *xise_elf_notes(const char *path, uint32_t type, Error **errp)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, &error);
    g_autoptr(GPtrArray) found =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    Search search = { .type = type, .found = found };

    if (!file) {
        error_setg(errp, "cannot be read: %s", error->message);
        return NULL;
    }
    search.file = g_mapped_file_get_contents(file);
    search.size = g_mapped_file_get_length(file);
    if (!has_magic(file) || search.size < sizeof(Elf32_Ehdr) ||
        search.file[EI_CLASS] != ELFCLASS32 ||
        search.file[EI_DATA] != ELFDATA2LSB) {
        error_setg(errp, "is no little-endian ELF file of 32 bits");
        return NULL;
    }
    if (!search_sections(&search) || !search_segments(&search)) {
        error_setg(errp, "is damaged: its notes cannot be read");
        return NULL;
    }
    return g_steal_pointer(&found);
}
