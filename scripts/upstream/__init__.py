"""Fetches the pinned sources, and keeps those of LLVM and QEMU in step with our patches."""
