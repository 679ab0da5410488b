/*
 * Read the numbers, bytes and lists of a note
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/user/reader.h"

#define CUT_SHORT "it is cut short"

bool xise_require(XiseReader *reader, bool holds, const char *format, ...)
{
    va_list arguments;

    if (!holds && !reader->problem) {
        va_start(arguments, format);
        reader->problem = g_strdup_vprintf(format, arguments);
        va_end(arguments);
    }
    return !reader->problem;
}

uint32_t xise_read_number(XiseReader *reader, const char *what, uint32_t least,
                          uint32_t most)
{
    uint64_t value = 0;
    uint8_t byte = 0x80;

    for (unsigned shift = 0; byte & 0x80; shift += 7) {
        if (!xise_require(reader, reader->rest.size, CUT_SHORT) ||
            !xise_require(reader, shift < 32, "%s is too long", what)) {
            return least;
        }
        byte = *reader->rest.data++;
        reader->rest.size--;
        value |= (uint64_t)(byte & 0x7f) << shift;
    }
    return xise_require(reader, value >= least && value <= most,
                        "%s is %" PRIu64 ", and not from %u to %u", what, value,
                        least, most) ? value : least;
}

uint32_t xise_read_count(XiseReader *reader)
{
    uint32_t count = xise_read_number(reader, "a length", 0, UINT32_MAX);

    return xise_require(reader, count <= reader->rest.size, CUT_SHORT) ? count
                                                                       : 0;
}

XiseBytes xise_read_bytes(XiseReader *reader)
{
    size_t size = xise_read_count(reader);
    XiseBytes bytes = { reader->rest.data, size };

    reader->rest.data += size;
    reader->rest.size -= size;
    return bytes;
}
