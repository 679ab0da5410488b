# The devices of ARC's board
#
# SPDX-License-Identifier: GPL-2.0-or-later

CONFIG_SERIAL=y
CONFIG_SIFIVE_TEST=y
