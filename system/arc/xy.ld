/* SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
 *
 * The X and Y banks, for "INCLUDE xy.ld" within a script's SECTIONS.
 *
 * A table and the banks' initial contents take room at the location counter,
 * for xise_xy_init to read. Define __x_ccm_size or __y_ccm_size for a bank of
 * another size.
 *
 * Of a bank's two parts, the more strictly aligned comes first, which saves
 * padding. The linker predicts this layout to choose the automatic placements
 * that stay, so lld/ELF/XiseBankFitter.cpp must change along with it.
 */

__xise_xy_ld_is_included = 1;
PROVIDE(__x_ccm_size = 8K);
PROVIDE(__y_ccm_size = 8K);

__xy_table = ABSOLUTE(ALIGN(4));
__x_ccm_image = __xy_table + 40;

.x_ccm.bss (ALIGNOF(.x_ccm.bss) > ALIGNOF(.x_ccm) ? 0xC0000000 :
            ALIGN(0xC0000000 + SIZEOF(.x_ccm), MAX(ALIGNOF(.x_ccm.bss), 4)))
    (NOLOAD) : AT(ADDR(.x_ccm.bss)) {
  *(SORT_BY_ALIGNMENT(.x_ccm.bss) SORT_BY_ALIGNMENT(.x_ccm.bss.*)
    SORT_BY_ALIGNMENT(.x_ccm.auto.bss.*))
}
.x_ccm (ALIGNOF(.x_ccm.bss) <= ALIGNOF(.x_ccm) ? 0xC0000000 :
        ALIGN(0xC0000000 + SIZEOF(.x_ccm.bss), MAX(ALIGNOF(.x_ccm), 4)))
    : AT(__x_ccm_image) {
  *(SORT_BY_ALIGNMENT(.x_ccm) SORT_BY_ALIGNMENT(.x_ccm.*))
}
ASSERT(ABSOLUTE(__x_ccm_size) % 4 == 0, "__x_ccm_size must be a multiple of 4")
ASSERT(ABSOLUTE(__x_ccm_size) <= 0x10000000, "__x_ccm_size must be from 0 to 0x10000000")
ASSERT(ABSOLUTE(__x_ccm_size) > 0x10000000 ||
       MAX(SIZEOF(.x_ccm) ? ABSOLUTE(ADDR(.x_ccm)) + SIZEOF(.x_ccm) : 0,
           SIZEOF(.x_ccm.bss) ? ABSOLUTE(ADDR(.x_ccm.bss)) + SIZEOF(.x_ccm.bss) : 0)
         <= 0xC0000000 + ABSOLUTE(__x_ccm_size),
       "bank X overflows; link through xise-clang, which moves out what is not pinned")

__y_ccm_image = __x_ccm_image + ALIGN(SIZEOF(.x_ccm), 4);

.y_ccm.bss (ALIGNOF(.y_ccm.bss) > ALIGNOF(.y_ccm) ? 0xE0000000 :
            ALIGN(0xE0000000 + SIZEOF(.y_ccm), MAX(ALIGNOF(.y_ccm.bss), 4)))
    (NOLOAD) : AT(ADDR(.y_ccm.bss)) {
  *(SORT_BY_ALIGNMENT(.y_ccm.bss) SORT_BY_ALIGNMENT(.y_ccm.bss.*)
    SORT_BY_ALIGNMENT(.y_ccm.auto.bss.*))
}
.y_ccm (ALIGNOF(.y_ccm.bss) <= ALIGNOF(.y_ccm) ? 0xE0000000 :
        ALIGN(0xE0000000 + SIZEOF(.y_ccm.bss), MAX(ALIGNOF(.y_ccm), 4)))
    : AT(__y_ccm_image) {
  *(SORT_BY_ALIGNMENT(.y_ccm) SORT_BY_ALIGNMENT(.y_ccm.*))
}
ASSERT(ABSOLUTE(__y_ccm_size) % 4 == 0, "__y_ccm_size must be a multiple of 4")
ASSERT(ABSOLUTE(__y_ccm_size) <= 0x10000000, "__y_ccm_size must be from 0 to 0x10000000")
ASSERT(ABSOLUTE(__y_ccm_size) > 0x10000000 ||
       MAX(SIZEOF(.y_ccm) ? ABSOLUTE(ADDR(.y_ccm)) + SIZEOF(.y_ccm) : 0,
           SIZEOF(.y_ccm.bss) ? ABSOLUTE(ADDR(.y_ccm.bss)) + SIZEOF(.y_ccm.bss) : 0)
         <= 0xE0000000 + ABSOLUTE(__y_ccm_size),
       "bank Y overflows; link through xise-clang, which moves out what is not pinned")

/* For each bank: copy from, to, how many words; clear from, how many words.
 * The table must be the last section here: a linker gives a later section the same
 * offset between load address and run address as the one before it. */
.xy_table __xy_table (READONLY) : AT(__xy_table) {
  LONG(__x_ccm_image) LONG(ADDR(.x_ccm)) LONG((SIZEOF(.x_ccm) + 3) / 4)
  LONG(ADDR(.x_ccm.bss)) LONG((SIZEOF(.x_ccm.bss) + 3) / 4)
  LONG(__y_ccm_image) LONG(ADDR(.y_ccm)) LONG((SIZEOF(.y_ccm) + 3) / 4)
  LONG(ADDR(.y_ccm.bss)) LONG((SIZEOF(.y_ccm.bss) + 3) / 4)
  __xy_table_end = .;
}

/* xise-run takes the banks' sizes from here. */
.note.xise.xy 0 (INFO) : ALIGN(4) {
  LONG(5) LONG(8) LONG(2)
  LONG(0x65736978) LONG(0) /* "xise" */
  LONG(ABSOLUTE(__x_ccm_size)) LONG(ABSOLUTE(__y_ccm_size))
}

. = __y_ccm_image + ALIGN(SIZEOF(.y_ccm), 4);
