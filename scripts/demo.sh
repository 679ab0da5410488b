#!/usr/bin/env bash
# usage: demo.sh FOLDER
# Builds the examples in FOLDER with the xise tools on PATH, and shows each command.
set -euo pipefail

examples=$(readlink -f "$(dirname "$0")/../examples")
mkdir -p "$1"
cd "$1"
cp "$examples/mmul.c" "$examples/x25519.c" .

heading() { printf '\n=== %s\n\n' "$1"; }

show() {
  echo "\$ $*"
  "$@"
}

compile() {
  show xise-clang --target=riscv32-unknown-elf "-march=$1" -mabi=ilp32e -mtune=xise-e2 -O2 "${@:2}"
}

heading 'C with __builtin_mmul (examples/mmul.c)'
sed -n '/^void cube/,/^}/p' mmul.c

heading 'Its scheduled assembly'
compile rv32ec_xmmul -S mmul.c -o mmul.s
sed -n '/^cube:/,/^\tret/p' mmul.s

heading 'Running it'
compile rv32ec_xmmul mmul.c -o mmul.elf
show xise-run --stats mmul.elf 2>&1

for arch in rv32ec_xmmul rv32ec; do
  heading "An X25519 key agreement on $arch (examples/x25519.c)"
  compile $arch x25519.c -lxise -o x25519-$arch.elf
  show xise-run x25519-$arch.elf | tee x25519-$arch.txt
done

heading 'One X25519 on the e2 core'
awk '/^cycles:/ { cycles[++n] = $2 }
     END {
       printf "with xmmul:    %9d cycles\n", cycles[1]
       printf "without xmmul: %9d cycles, %.1f times as many\n", cycles[2], cycles[2] / cycles[1]
     }' x25519-rv32ec_xmmul.txt x25519-rv32ec.txt
