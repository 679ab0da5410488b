/*
 * A program's own instructions, as its ELF notes define them
 *
 * docs/instruction-note.md has the format.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_USER_DEFINITION_H
#define XISE_USER_DEFINITION_H

#include "xise/model.h"
#include "xise/units/user.h"
#include "xise/user/body.h"

#define XISE_USER_INSNS     24
#define XISE_USER_OPERANDS  3

/* What an operand or a result is.  The numbers are the note's. */
typedef enum XiseOperandKind {
    XISE_OPERAND_NONE,
    XISE_OPERAND_WORD,
    XISE_OPERAND_POINTER,
    XISE_OPERAND_CRF,
    XISE_OPERAND_CONSTANT,
} XiseOperandKind;

/* What an instruction may do with the program's memory, or with a variable. */
enum { XISE_MAY_READ = 1, XISE_MAY_WRITE = 2 };

/* An XISE_STATE variable, as one instruction uses it. */
typedef struct XiseVariable {
    char *name;
    unsigned bytes;
    unsigned use;
    unsigned first_word;    /* in XiseUser.state */
} XiseVariable;

typedef struct XiseDefinition {
    unsigned number;
    char *name;
    XiseCost cost;
    XiseOperandKind result;
    /* By XiseField, what each of D, S and T passes to the body. */
    XiseOperandKind source[XISE_USER_OPERANDS];

    unsigned use_of_memory;
    XiseVariable *variables;
    unsigned variable_count;
    /* Masks of the state's words that it may read and may write. */
    uint64_t read_words, written_words;

    XiseBody body;
} XiseDefinition;

typedef struct XiseDefinitions {
    /* NULL for a number that the program does not define. */
    XiseDefinition *by_number[XISE_USER_INSNS];
    unsigned state_words;
} XiseDefinitions;

/*
 * Read and check the notes of an ELF file.  An error's message continues a
 * sentence that starts with the file's name.  The result is never freed.
 */
bool xise_read_definitions(XiseDefinitions *all, const char *path,
                           Error **errp);

#endif
