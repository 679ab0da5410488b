#!/usr/bin/env bash
# usage: build-newlib.sh TARBALL FOLDER SYSROOT COMPILER...
# Builds newlib in FOLDER, and puts its headers and libraries into SYSROOT. After an interruption
# it goes on where it was.
set -euo pipefail

tarball=$1 folder=$2 sysroot=$3
shift 3

# With MISSING_SYSCALL_NAMES, and without its own folder of system calls, newlib calls write and
# not _write, as picolibc does. Constructors are in .init_array, so there is no _init.
flags="-O2 -ffunction-sections -fdata-sections -DMISSING_SYSCALL_NAMES -UHAVE_INIT_FINI"

quietly() {
  "$@" >log 2>&1 || {
    tail -n 30 log >&2
    echo "error: newlib did not build: see $PWD/log" >&2
    exit 1
  }
}

settings="$* $(cat "$0" "$tarball" | cksum)"
if [[ ! -f $folder/configured || $(<"$folder/configured") != "$settings" ]]; then
  rm -rf "$folder"
  mkdir -p "$folder/source" "$folder/objects"
  tar -xf "$tarball" -C "$folder/source" --strip-components=1 --exclude=libgloss
  echo syscall_dir= >>"$folder/source/newlib/configure.host"
  # These go byte by byte. By words they would branch on what follows their operands, which may
  # be a secret. The assembly of strncpy also pads wrongly.
  cd "$folder/source/newlib/libc"
  sed -i '1i #define PREFER_SIZE_OVER_SPEED 1' machine/arc/{str,memcmp}*.[cS] \
    string/{memccpy,memchr,memrchr,rawmemchr,stpcpy,stpncpy,strcat,strncat,strncmp}.c
  cd "$folder/objects"
  CONFIG_SHELL=/bin/sh quietly ../source/newlib/configure --host=arc-unknown-elf \
    --disable-multilib --disable-newlib-multithread --disable-dependency-tracking \
    --enable-newlib-io-c99-formats --enable-newlib-io-long-long --enable-newlib-io-long-double \
    CC="$* -I$PWD/targ-include -I$folder/source/newlib/libc/include" CFLAGS="$flags" \
    AR=arc-linux-gnu-ar RANLIB=arc-linux-gnu-ranlib
  echo "$settings" >"$folder/configured"
fi

cd "$folder/objects"
# What a killed compiler or archiver may have left half written.
find . \( -name '*.o' -empty -o -name '*.a' \) -delete
quietly make -j"$(nproc)"

mkdir -p "$sysroot/include"
cp -r ../source/newlib/libc/include/. targ-include/. "$sysroot/include"
# This one does not compile, and would hide the compiler's own.
rm "$sysroot/include/stdatomic.h"
cp libc.a libm.a "$sysroot"
