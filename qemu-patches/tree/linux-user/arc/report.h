/*
 * What the report says of an ARC instruction, so that xise-run decodes none
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef ARC_REPORT_H
#define ARC_REPORT_H

/*
 * Add the "length" of the instruction at @pc to the open object.  For a unit's
 * instruction add "apex" too: its unit, its name and its operands.
 */
void arc_report_instruction(JSONWriter *json, const ArcCPU *cpu, uint32_t pc);

#endif
