/*
 * XY memory: two banks, and the address generation unit behind the windows
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef ARC_XY_H
#define ARC_XY_H

#include "hw/registerfields.h"

#define ARC_AGU_POINTERS    8
#define ARC_AGU_OFFSETS     4
#define ARC_WINDOWS         12

typedef enum ArcBank {
    ARC_BANK_X,
    ARC_BANK_Y,
    ARC_BANK_COUNT,
    ARC_BANK_NONE = ARC_BANK_COUNT,
} ArcBank;

#define ARC_BANK_DEFAULT_SIZE   0x2000
#define ARC_BANK_MAX_SIZE       0x10000000

static inline uint32_t arc_bank_base(ArcBank bank)
{
    return bank == ARC_BANK_X ? 0xc0000000 : 0xe0000000;
}

FIELD(AGU_MOD, POINTER, 0, 3)
FIELD(AGU_MOD, USES_OFFSET, 3, 1)
FIELD(AGU_MOD, OFFSET, 4, 2)
FIELD(AGU_MOD, MODE, 6, 2)
FIELD(AGU_MOD, BITS, 8, 5)
FIELD(AGU_MOD, UNUSED, 13, 3)
FIELD(AGU_MOD, STEP, 16, 16)

typedef enum ArcAguMode {
    ARC_AGU_LINEAR,
    ARC_AGU_MODULO,
    ARC_AGU_BIT_REVERSED,
    ARC_AGU_RESERVED,
} ArcAguMode;

typedef struct ArcWindowAccess {
    uint8_t window;
    uint8_t pointer;
    bool is_write;
    uint32_t before;        /* the pointer's value before its step */
} ArcWindowAccess;

static inline uint32_t arc_window_address(ArcWindowAccess access)
{
    return access.before & ~3;
}

typedef struct ArcXy {
    uint32_t pointer[ARC_AGU_POINTERS];
    uint32_t offset[ARC_AGU_OFFSETS];
    uint32_t modifier[ARC_WINDOWS];

    /* The running instruction's accesses.  Its end sets the count to zero. */
    ArcWindowAccess pending[3];
    uint32_t pending_count;

    /* The last access of the instruction that faulted last, if it made one. */
    bool has_interrupted;
    ArcWindowAccess interrupted;

    uint64_t accesses;
    uint64_t conflicts;
    uint64_t outside_banks;
} ArcXy;

/* Where @pointer is after an access through a window with @modifier. */
uint32_t arc_xy_stepped(const ArcXy *xy, uint32_t modifier, uint32_t pointer);

/* The running instruction faults: take its steps back, so it can run again. */
void arc_xy_unwind(ArcXy *xy);

#endif
