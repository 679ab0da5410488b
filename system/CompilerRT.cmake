# The files of compiler-rt's builtins that a bare-metal target needs.

set(builtins ${XISE_LLVM_SOURCE_DIR}/compiler-rt/lib/builtins)

# long double has 128 bits on RV32 too, and its routines compute with __int128.
set(compiler_rt_flags -std=c11 -ffreestanding -fforce-enable-int128 -DCOMPILER_RT_HAS_FLOAT16)

# The arithmetic routines, whose names end in a machine mode such as si or df, without those for
# x87's xf and for bfloat16.
file(GLOB compiler_rt_arithmetic RELATIVE ${builtins} ${builtins}/*.c)
list(FILTER compiler_rt_arithmetic INCLUDE REGEX "([sdt][ifc]|hf)[0-9]?\\.c$")
list(FILTER compiler_rt_arithmetic EXCLUDE REGEX "xf|bf|eprintf")

# Our own files take the place of products and shifts whose time depends on their operands, and of
# ARC's slow division.
function(xise_compiler_rt_sources result variant)
  set(files ${compiler_rt_arithmetic} int_util.c riscv/fp_mode.c riscv/save.S riscv/restore.S)
  set(ours shifts.c)
  set(pair di)
  if(variant STREQUAL "arc")
    # No type has 128 bits.
    list(FILTER files EXCLUDE REGEX "^riscv/|t[ifc]([sdh][if])?[0-9]?\\.c$")
    set(division udivdi3.c udivmoddi4.c umoddi3.c)
    list(REMOVE_ITEM files ${division})
    list(TRANSFORM division PREPEND arc/)
    list(APPEND ours ${division})
  elseif(variant MATCHES rv64)
    set(pair ti)
    list(REMOVE_ITEM files muldi3.c)
    list(APPEND ours riscv/multiply_word.c)
  else()
    list(REMOVE_ITEM files muldi3.c)
    list(APPEND ours riscv/multiply_word.c riscv/multiply_pair.c)
  endif()
  list(FILTER files EXCLUDE REGEX "^(ashl|ashr|lshr)${pair}3")
  list(TRANSFORM files PREPEND ${builtins}/)
  list(TRANSFORM ours PREPEND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/)
  set(${result} ${files} ${ours} PARENT_SCOPE)
endfunction()
