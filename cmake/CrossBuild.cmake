# Builds libraries for the targets. CMake's own rules serve one compiler, and that is the host's.
#
# A variant is a folder of a sysroot: ABI/ARCH on RISC-V, and a value of -mcpu on ARC. The variant
# `arc` is that sysroot itself, for the C environment that runs on every ARC core.

# Those of RISC-V's C environment. Within an ABI the better one comes first: the driver takes each
# library from the first variant that the program's -march can run.
set(XISE_VARIANTS
  ilp32e/rv32em ilp32e/rv32ec ilp32e/rv32e
  ilp32/rv32imc ilp32/rv32im ilp32/rv32i
  ilp32f/rv32imf ilp32f/rv32if
  ilp32d/rv32imfd ilp32d/rv32ifd
  lp64/rv64imac lp64/rv64im lp64/rv64i
  lp64f/rv64imf lp64f/rv64if
  lp64d/rv64imafdc lp64d/rv64imfd lp64d/rv64ifd)

set(XISE_SYSROOT ${XISE_LIB_DIR}/riscv)
set(XISE_ARC_SYSROOT ${XISE_LIB_DIR}/arc)
set(XISE_WARNINGS -Wall -Wextra -Wconversion -Wshadow -Werror)

# xise_variant_folder(RESULT VARIANT)
function(xise_variant_folder result variant)
  if(variant MATCHES "/")
    set(${result} ${XISE_SYSROOT}/${variant} PARENT_SCOPE)
  elseif(variant STREQUAL "arc")
    set(${result} ${XISE_ARC_SYSROOT} PARENT_SCOPE)
  else()
    set(${result} ${XISE_ARC_SYSROOT}/${variant} PARENT_SCOPE)
  endif()
endfunction()

# xise_cross_compile(FOLDER VARIANT [PREFIX ...] FLAGS ... SOURCES ...)
# compiles each source to FOLDER/PREFIXSTEM.o, and lists those in FOLDER/compiled. Starting the
# compiler takes a third of a small file's time, so one run of it takes all the sources.
function(xise_cross_compile folder variant)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "PREFIX" "FLAGS;SOURCES")
  # Every program pays for the libraries' size, and their sources unroll what is worth it.
  set(compiler ${XISE_BIN_DIR}/xise-clang -fintegrated-cc1 -mllvm -xise-compact)
  if(variant MATCHES "^(.*)/(rv(..).*)$")
    list(APPEND compiler --target=riscv${CMAKE_MATCH_3}-unknown-elf -mabi=${CMAKE_MATCH_1}
      -march=${CMAKE_MATCH_2})
    if(CMAKE_MATCH_3 EQUAL 64)
      list(APPEND compiler -mcmodel=medany)
    endif()
    set(depends ${XISE_RISCV_COMPILER_DEPENDS})
  else()
    string(REGEX REPLACE "^arc$" em4_dmips core ${variant})
    list(APPEND compiler --target=arc-unknown-elf -mcpu=${core})
    set(depends ${XISE_ARC_COMPILER_DEPENDS})
  endif()
  list(TRANSFORM arg_SOURCES PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ REGEX "^[^/]")
  list(LENGTH arg_SOURCES count)
  cmake_path(GET folder FILENAME name)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/compile-into.sh)
  add_custom_command(OUTPUT ${folder}/compiled
    COMMAND sh ${script} ${folder} "${arg_PREFIX}" ${compiler} -ffunction-sections
      -fdata-sections ${arg_FLAGS} -ffile-prefix-map=${XISE_LLVM_SOURCE_DIR}/= -c ${arg_SOURCES}
    DEPENDS ${arg_SOURCES} ${depends} ${script}
    DEPFILE ${folder}/compiled.d
    COMMENT "Compiling ${name} for ${variant}: ${count} files"
    VERBATIM)
endfunction()

# These append what they make in the variant's folder to the caller's `outputs`.

# xise_cross_archive(NAME VARIANT FOLDER...) makes libNAME.a of what was compiled in the folders.
function(xise_cross_archive name variant)
  xise_variant_folder(place ${variant})
  set(library ${place}/lib${name}.a)
  list(TRANSFORM ARGN APPEND /compiled OUTPUT_VARIABLE lists)
  list(TRANSFORM lists PREPEND @ OUTPUT_VARIABLE members)
  add_custom_command(OUTPUT ${library}
    COMMAND rm -f ${library}
    COMMAND ${XISE_AR} rcsD ${library} ${members}
    DEPENDS ${lists} llvm-tools
    COMMENT "Archiving lib${name}.a for ${variant}"
    VERBATIM)
  set(outputs ${outputs} ${library} PARENT_SCOPE)
endfunction()

# xise_cross_library(NAME VARIANT ...) does both, with the arguments of xise_cross_compile.
function(xise_cross_library name variant)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${variant}/${name})
  xise_cross_compile(${folder} ${variant} ${ARGN})
  xise_cross_archive(${name} ${variant} ${folder})
  set(outputs ${outputs} PARENT_SCOPE)
endfunction()

# xise_cross_object(VARIANT SOURCE ...) makes STEM.o, with the arguments of xise_cross_compile.
function(xise_cross_object variant source)
  cmake_path(GET source STEM stem)
  xise_variant_folder(place ${variant})
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${variant}/${stem})
  xise_cross_compile(${folder} ${variant} ${ARGN} SOURCES ${source})
  add_custom_command(OUTPUT ${place}/${stem}.o COMMAND cp ${folder}/${stem}.o ${place}
    DEPENDS ${folder}/compiled
    COMMENT "Copying ${stem}.o for ${variant}"
    VERBATIM)
  set(outputs ${outputs} ${place}/${stem}.o PARENT_SCOPE)
endfunction()
