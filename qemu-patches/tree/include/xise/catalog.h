/*
 * The catalog: the units and the cycle model, as JSON for xise-run
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_CATALOG_H
#define XISE_CATALOG_H

/* The option -xise-catalog: print the catalog, and exit. */
G_NORETURN void xise_print_catalog(const char *unused);

/*
 * The option -xise-instructions: print the instructions that an ELF file
 * defines, or what is wrong with them, and exit.
 */
G_NORETURN void xise_print_instructions(const char *path);

#endif
