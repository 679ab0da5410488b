/*
 * Read the numbers, bytes and lists of a note
 *
 * The first problem is kept, and every read after it gives the least value that
 * is allowed, or no bytes.  So a caller needs to check only once, at the end.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_USER_READER_H
#define XISE_USER_READER_H

typedef struct XiseBytes {
    const uint8_t *data;
    size_t size;
} XiseBytes;

typedef struct XiseReader {
    XiseBytes rest;
    char *problem;      /* NULL if there is none.  The owner frees it. */
} XiseReader;

/* Note a problem unless @holds.  Returns whether there is none so far. */
G_GNUC_PRINTF(3, 4)
bool xise_require(XiseReader *reader, bool holds, const char *format, ...);

/* @what names the number in a problem, as in "a width". */
uint32_t xise_read_number(XiseReader *reader, const char *what, uint32_t least,
                          uint32_t most);

/* The length of a list, whose items each take a byte or more. */
uint32_t xise_read_count(XiseReader *reader);

/* These point into the note. */
XiseBytes xise_read_bytes(XiseReader *reader);

#endif
