"""Fetches the pinned LLVM and QEMU sources and keeps them in step with our patches."""
