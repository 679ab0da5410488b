#!/usr/bin/env bash
# usage: demo.sh FOLDER
# Builds the examples in FOLDER with the xise tools on PATH, and shows each command.
set -euo pipefail

examples=$(readlink -f "$(dirname "$0")/../examples")
mkdir -p "$1"
cd "$1"
cp "$examples/mmul.c" "$examples/x25519.c" "$examples/wide.c" .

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

heading 'The field arithmetic of X25519 in plain C23 (examples/wide.c)'
grep -E '^(typedef|#define P|static fe [a-z]+\()' wide.c

heading 'What the compiler makes of add, sub and mul with the CRF'
show xise-clang -march=rv32imc_xcrf -std=c23 -O2 -Rpass=wide -c wide.c 2> wide.remarks
# Each function is inlined many times, so this shows only the first remark on its line.
grep -nE '^static fe [a-z]+\(' wide.c | while IFS=: read -r line _; do
  grep -m1 "^wide.c:$line:.*remark" wide.remarks
done

# usage: run_wide CORE FLAG...
run_wide() {
  heading "The same file on $1, checked for constant time"
  show xise-clang "${@:2}" -std=c23 -O2 wide.c -o "wide-$1.elf"
  show xise-run --check-ct "wide-$1.elf" 2>&1 | tee "wide-$1.txt"
}

run_wide rv32imc_xcrf -march=rv32imc_xcrf -mtune=xise-i5
run_wide rv32imc -march=rv32imc -mtune=xise-i5
run_wide em9d --target=arc-unknown-elf -mcpu=em9d
run_wide rv32ec_xmmul -march=rv32ec_xmmul -mtune=xise-e2

heading 'One X25519 in plain C23'
for core in rv32imc_xcrf rv32imc em9d rv32ec_xmmul; do
  awk -v core="$core:" '/^cycles:/ { printf "%-14s %9d cycles\n", core, $2 }' "wide-$core.txt"
done
