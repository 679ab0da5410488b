/*
 * The state of xuser
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_UNITS_USER_H
#define XISE_UNITS_USER_H

#define XISE_USER_WORDS 40
#define XISE_USER_BYTES (4 * XISE_USER_WORDS)

typedef struct XiseUser {
    /* The program's XISE_STATE variables, and how many words they take. */
    uint32_t state[XISE_USER_WORDS];
    uint32_t words;

    /* Their part of the scoreboard, as in XiseTiming. */
    uint64_t ready[XISE_USER_WORDS];
    uint8_t writer[XISE_USER_WORDS];
} XiseUser;

/* Whether the program has any such variable. */
bool xise_user_has_state(void);

#endif
