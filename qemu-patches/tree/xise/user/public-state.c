/*
 * The bytes of the state that no secret has flowed to
 *
 * What is known of a variable holds for one value of it.  Tasks take turns and
 * bring their own values, so there are several copies.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/user/public-state.h"

#define COPIES 32

static struct {
    uint8_t value[XISE_USER_BYTES];
    bool is_public[XISE_USER_BYTES];
} copies[COPIES];

/* By a variable's first word: the copy in use, and the last one taken. */
static uint8_t current[XISE_USER_BYTES / 4], newest[XISE_USER_BYTES / 4];

void xise_recall_public_state(const XiseVariable *variable,
                              const uint8_t *state, const uint8_t *marks,
                              bool *is_secret)
{
    unsigned word = variable->first_word, first = 4 * word, tried = 0;

    while (tried < COPIES && memcmp(copies[current[word]].value + first,
                                    state + first, variable->bytes)) {
        current[word] = (current[word] + 1) % COPIES;
        tried++;
    }
    if (tried == COPIES) {
        current[word] = newest[word] = (newest[word] + 1) % COPIES;
    }
    for (unsigned i = first; i < first + variable->bytes; i++) {
        is_secret[i] = marks[i] &&
                       (tried == COPIES || !copies[current[word]].is_public[i]);
    }
}

void xise_note_public_state(const XiseVariable *variable, const uint8_t *state,
                            const bool *is_secret)
{
    unsigned word = variable->first_word;

    for (unsigned i = 4 * word; i < 4 * word + variable->bytes; i++) {
        copies[current[word]].value[i] = state[i];
        copies[current[word]].is_public[i] = !is_secret[i];
    }
}
