#!/usr/bin/env bash
# usage: assembler.sh [SECONDS]
# Fuzzes ARC's assembler and disassembler under the sanitizers, from the sources and the generated
# tables of the quick build. A second run goes on from what the first has found.
set -euo pipefail

root=$(readlink -f "$(dirname "$0")/../..")
seconds=${1:-600}
if [[ ! $seconds =~ ^[1-9][0-9]*$ || $# -gt 1 ]]; then
  echo "usage: $0 [SECONDS]" >&2
  exit 2
fi
build=$(readlink -m "${XISE_BUILD:-$root/build}")
llvm=$build/src/llvm/llvm
arc=$llvm/lib/Target/ARC
mkdir -p "$build/fuzz/assembler/corpus"
cd "$build/fuzz/assembler"

# Each seed is a few lines of the tests.
if [[ ! -e corpus/seed-aaaa ]]; then
  {
    PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=$root/test/mc/arc/Inputs /usr/bin/python3 -c '
import random, statements
print(statements.DECLARATIONS, *statements.statements(random.Random(1), 1)[::20], sep="\n")'
    grep -hv -e '^#' -e '^;' -e '^$' "$root"/test/mc/arc/*.s
  } | split --lines=2 --suffix-length=4 - corpus/seed-
fi

# LLVM's libraries are not built for the sanitizers, so its allocators must not use them.
flags=(-std=c++17 -g1 -O1 -DNDEBUG -fno-exceptions "-fsanitize=fuzzer,address,undefined"
  "-fno-sanitize=vptr,function" -fno-sanitize-recover=all -w)
cat >compiler.h <<'END'
#include "llvm/Support/Compiler.h"
#undef LLVM_ADDRESS_SANITIZER_BUILD
#define LLVM_ADDRESS_SANITIZER_BUILD 0
#define __asan_poison_memory_region(start, size)
#define __asan_unpoison_memory_region(start, size)
END
objects=()
for source in "$arc"/{AsmParser,Disassembler,MCTargetDesc,TargetInfo}/*.cpp \
  "$llvm"/lib/{MC/MCParser/AsmLexer,TargetParser/{Triple,XiseARCExtensions}}.cpp \
  "$root/test/fuzz/Inputs/assembler.cpp"; do
  objects+=("$(basename "$source" .cpp).o")
  ccache clang++-19 "${flags[@]}" -include compiler.h -I"$build/llvm-generated" \
    -I"$(llvm-config-19 --includedir)" -I"$llvm/include" -I"$arc" -c "$source"
done
read -ra libraries < <(llvm-config-19 --link-static --libfiles mcparser mcdisassembler)
clang++-19 "${flags[@]}" "${objects[@]}" "${libraries[@]}" -lz -lzstd -o fuzzer
./fuzzer -max_total_time="$seconds" -max_len=256 -detect_leaks=0 corpus
