# SPDX-License-Identifier: GPL-2.0-or-later

arc_ss = ss.source_set()
arc_ss.add(files('board.c'))

hw_arch += {'arc': arc_ss}
