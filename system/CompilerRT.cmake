# The routines that the compiler calls: those of compiler-rt's builtins that a bare-metal target
# needs, and ours.

include(${CMAKE_CURRENT_LIST_DIR}/Arithmetic.cmake)

set(builtins ${XISE_LLVM_SOURCE_DIR}/compiler-rt/lib/builtins)

# long double has 128 bits on RV32 too, and its routines compute with __int128.
set(compiler_rt_flags -std=c11 -ffreestanding -fforce-enable-int128 -DCOMPILER_RT_HAS_FLOAT16)

# The arithmetic routines, whose names end in a machine mode such as si or df, without those for
# x87's xf and for bfloat16.
file(GLOB compiler_rt_arithmetic RELATIVE ${builtins} ${builtins}/*.c)
list(FILTER compiler_rt_arithmetic INCLUDE REGEX "([sdt][ifc]|hf)[0-9]?\\.c$")
list(FILTER compiler_rt_arithmetic EXCLUDE REGEX "xf|bf|eprintf")

# Our own files take the place of products and shifts whose time depends on their operands.
function(xise_compiler_rt_sources result variant)
  set(files ${compiler_rt_arithmetic} int_util.c riscv/fp_mode.c riscv/save.S riscv/restore.S)
  set(ours shifts.c)
  set(pair di)
  if(variant STREQUAL "arc")
    # No type has 128 bits.
    list(FILTER files EXCLUDE REGEX "^riscv/|t[ifc]([sdh][if])?[0-9]?\\.c$")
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

# xise_builtins_library(VARIANT [FLAGS ...] [SOURCES ...]) makes libclang_rt.builtins.a, with these
# further flags for compiler-rt and further sources. It takes the common flags from `compile`.
function(xise_builtins_library variant)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FLAGS;SOURCES")
  xise_compiler_rt_sources(sources ${variant})
  xise_arithmetic_sources(faster ${variant})
  foreach(file ${faster})
    cmake_path(GET file FILENAME name)
    list(REMOVE_ITEM sources ${builtins}/${name})
  endforeach()

  set(place ${CMAKE_CURRENT_BINARY_DIR}/${variant})
  set(folders ${place}/clang_rt.builtins)
  xise_cross_compile(${folders} ${variant} ${compile} ${arg_FLAGS}
    SOURCES ${sources} ${arg_SOURCES})
  if(faster)
    xise_tuning(tuning ${variant})
    xise_cross_compile(${place}/arithmetic ${variant} ${compile} ${arithmetic_flags} ${tuning}
      SOURCES ${faster})
    list(APPEND folders ${place}/arithmetic)
  endif()
  xise_cross_archive(clang_rt.builtins ${variant} ${folders})
  set(outputs ${outputs} PARENT_SCOPE)
endfunction()
