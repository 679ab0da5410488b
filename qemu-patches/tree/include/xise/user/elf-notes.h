/*
 * Find the notes of xise in an ELF file
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_USER_ELF_NOTES_H
#define XISE_USER_ELF_NOTES_H

/* Whether the file can be read, and starts as an ELF file does. */
bool xise_is_elf(const char *path);

/*
 * The descriptor of each note with this @type, as GBytes, or NULL on an error.
 * One that is in both a section and a segment is listed twice.
 */
GPtrArray *xise_elf_notes(const char *path, uint32_t type, Error **errp);

#endif
