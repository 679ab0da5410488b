/*
 * Writes to the program's memory that are held back
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_USER_WRITES_H
#define XISE_USER_WRITES_H

/* Memory is kept in aligned lines of this size, which no page divides. */
#define XISE_LINE_BYTES 64

typedef struct XiseLine {
    uint32_t address;
    uint64_t written;       /* a bit for each byte */
    uint8_t data[XISE_LINE_BYTES];
} XiseLine;

/* One that is all zeros is empty. */
typedef struct XiseWrites {
    XiseLine *lines;
    unsigned count, capacity;
    /* From a line's address to its index plus 1, once there are many. */
    GHashTable *index;
    bool is_indexed;
} XiseWrites;

void xise_writes_clear(XiseWrites *writes);

/*
 * The line that has @address.  If there is none, the first gives NULL and the
 * second makes it.  A line may move when another is made.
 */
XiseLine *xise_writes_find(const XiseWrites *writes, uint32_t address);
XiseLine *xise_writes_line(XiseWrites *writes, uint32_t address);

/* Visit the runs of written bytes in each line, by ascending address. */
typedef void XiseWriteVisitor(void *opaque, uint32_t address,
                              const uint8_t *data, unsigned size);
void xise_writes_visit(XiseWrites *writes, XiseWriteVisitor *visit,
                       void *opaque);

#endif
