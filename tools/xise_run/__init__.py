# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""xise-run: runs an ELF file on the patched QEMU, counts its cycles and explains its faults."""
