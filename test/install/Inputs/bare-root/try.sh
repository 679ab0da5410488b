#!/bin/sh
# What bare-roots.sh runs in each root, beside the tarball.
set -eu
cd "$(dirname "$0")"
tar -xf xise-*.tar.*
mv xise-*/ "my tools"
PATH="$PWD/my tools/bin:$PATH"
cp -r "my tools/share/doc/xise/examples/project" .

# expect STATUS PATTERN COMMAND...
expect() {
  wanted=$1 pattern=$2 status=0
  shift 2
  "$@" >output 2>&1 || status=$?
  if [ "$status" -ne "$wanted" ] || ! grep -qE -e "$pattern" output; then
    cat output
    echo "error: '$*' should end with status $wanted, not $status, and print '$pattern'" >&2
    exit 1
  fi
}

# From section 6.1 of RFC 7748.
public_key=8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a
for core in -march=rv32ec_xmmul -mcpu=em9d; do
  expect 0 'back end: m' make -C project clean run CORE="$core -flto"

  xise-clang "$core" -O2 -g -flto -c main.c leak.c
  rm -f libleak.a
  xise-ar rcs libleak.a leak.o
  expect 0 ' T leak' xise-nm libleak.a
  xise-clang "$core" -O2 -g -flto main.o -L. -lleak -lxise -o app
  expect 0 "^$public_key\$" xise-run app
  expect 0 '%.* xise_x25519' xise-run --profile app
  expect 0 'main\.c:[0-9]+' xise-run --annotate main app
  expect 0 "^$public_key\$" xise-run --check-ct app
  expect 123 'secret address .*leak\.c:5' xise-run --check-ct app leak

  expect 0 '<main>:' xise-llvm-objdump -d app
  expect 0 'main\.c:' xise-addr2line -e app "$(xise-nm app | sed -n 's/ T main$//p')"
  expect 0 'EXEC' xise-readelf -h app
  xise-objcopy -O ihex app app.hex
  xise-strip app
  expect 0 "^$public_key\$" xise-run app

  echo "$core" >compile_flags.txt
  expect 0 'All checks completed, 0 errors' xise-clangd --check=main.c
  echo "$core works"
done
expect 0 '^virt' xise-qemu-system-riscv32 -machine help
