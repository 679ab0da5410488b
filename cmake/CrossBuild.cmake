# Builds libraries for the target. CMake's own rules serve one compiler, and that is the host's.

# The variants, as ABI/ARCH. Within an ABI the better one comes first: the driver takes each
# library from the first variant that the program's -march can run.
set(XISE_VARIANTS
  ilp32e/rv32em ilp32e/rv32e_zmmul ilp32e/rv32ec ilp32e/rv32e
  ilp32/rv32imc ilp32/rv32im ilp32/rv32i_zmmul ilp32/rv32i
  ilp32f/rv32imf ilp32f/rv32if_zmmul ilp32f/rv32if
  ilp32d/rv32imfd ilp32d/rv32ifd_zmmul ilp32d/rv32ifd
  lp64/rv64imac lp64/rv64im lp64/rv64i_zmmul lp64/rv64i
  lp64f/rv64imf lp64f/rv64if_zmmul lp64f/rv64if
  lp64d/rv64imafdc lp64d/rv64imfd lp64d/rv64ifd_zmmul lp64d/rv64ifd)

# xise_combinations(LIST VARIANT SUFFIX...) appends the variant with each combination of the
# suffixes to the list, every combination ahead of its subsets.
function(xise_combinations list combinations)
  foreach(suffix ${ARGN})
    list(TRANSFORM combinations APPEND ${suffix} OUTPUT_VARIABLE extended)
    list(PREPEND combinations ${extended})
  endforeach()
  set(${list} ${${list}} ${combinations} PARENT_SCOPE)
endfunction()

# libxise-context must match a program's extensions exactly, but needs only the least base of an ABI.
foreach(variant ilp32e/rv32e ilp32/rv32i ilp32f/rv32if ilp32d/rv32ifd)
  xise_combinations(XISE_CONTEXT_VARIANTS ${variant} _xmmul _xpresent _xmword _xcrf _xmalu)
endforeach()
foreach(variant lp64/rv64i lp64f/rv64if lp64d/rv64ifd)
  xise_combinations(XISE_CONTEXT_VARIANTS ${variant} _xmmul)
endforeach()

# A variant of ARC is a value of xise-clang's -mcpu. The variant `arc` is the bare core under GCC.
# Its libraries, and those of the bare em, lie in the sysroot itself.
foreach(core em em4_dmips)
  xise_combinations(XISE_ARC_VARIANTS ${core} +xmmul +xpresent +xmword +xcrf +xy)
endforeach()

set(XISE_SYSROOT ${XISE_LIB_DIR}/riscv)
set(XISE_ARC_SYSROOT ${XISE_LIB_DIR}/arc)
set(XISE_WARNINGS -Wall -Wextra -Wconversion -Wshadow -Werror)

# xise_cross_object(OUTPUT VARIANT SOURCE COMPILER ... FLAGS ... [DEPENDS ...])
function(xise_cross_object output variant source)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "COMPILER;FLAGS;DEPENDS")
  if(variant MATCHES "^(.*)/(rv(..).*)$")
    set(target --target=riscv${CMAKE_MATCH_3}-unknown-elf -mabi=${CMAKE_MATCH_1}
      -march=${CMAKE_MATCH_2})
    if(CMAKE_MATCH_3 EQUAL 64)
      list(APPEND target -mcmodel=medany)
    endif()
  elseif(variant STREQUAL "arc")
    set(target -mcpu=em4_dmips)
  else()
    set(target --target=arc-unknown-elf -mcpu=${variant})
  endif()
  cmake_path(ABSOLUTE_PATH source)
  cmake_path(GET source FILENAME name)
  string(MD5 depfile ${output})
  set(depfile ${CMAKE_CURRENT_BINARY_DIR}/${depfile}.d)
  add_custom_command(OUTPUT ${output}
    COMMAND ${arg_COMPILER} ${target} -ffunction-sections -fdata-sections ${arg_FLAGS}
      -ffile-prefix-map=${XISE_LLVM_SOURCE_DIR}/= -MD -MF ${depfile} -c ${source} -o ${output}
    DEPENDS ${source} ${arg_DEPENDS}
    DEPFILE ${depfile}
    COMMENT "Building ${name} for ${variant}"
    VERBATIM)
endfunction()

# xise_library_path(OUTPUT NAME VARIANT)
function(xise_library_path output name variant)
  if(variant MATCHES "^(arc|em)$")
    set(${output} ${XISE_ARC_SYSROOT}/lib${name}.a PARENT_SCOPE)
  elseif(variant IN_LIST XISE_ARC_VARIANTS)
    set(${output} ${XISE_ARC_SYSROOT}/${variant}/lib${name}.a PARENT_SCOPE)
  else()
    set(${output} ${XISE_SYSROOT}/${variant}/lib${name}.a PARENT_SCOPE)
  endif()
endfunction()

# xise_cross_archive(NAME VARIANT OBJECT...) makes libNAME.a in the variant's folder, and appends
# its path to the caller's `outputs`.
function(xise_cross_archive name variant)
  xise_library_path(library ${name} ${variant})
  add_custom_command(OUTPUT ${library}
    COMMAND rm -f ${library}
    COMMAND ${XISE_AR} rcsD ${library} ${ARGN}
    DEPENDS ${ARGN}
    COMMENT "Archiving lib${name}.a for ${variant}"
    VERBATIM)
  set(outputs ${outputs} ${library} PARENT_SCOPE)
endfunction()

# xise_cross_library(NAME VARIANT COMPILER ... FLAGS ... [DEPENDS ...] SOURCES ...) does the same
# from sources.
function(xise_cross_library name variant)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES")
  set(objects "")
  foreach(source ${arg_SOURCES})
    cmake_path(GET source STEM stem)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${variant}/${name}/${stem}.o)
    xise_cross_object(${object} ${variant} ${source} ${arg_UNPARSED_ARGUMENTS})
    list(APPEND objects ${object})
  endforeach()
  xise_cross_archive(${name} ${variant} ${objects})
  set(outputs ${outputs} PARENT_SCOPE)
endfunction()

# xise_list_variants(FOLDER...) writes the lists that the driver searches, given libxise's folders
# for RISC-V. A folder that the C library has too keeps its place among those.
function(xise_list_variants)
  # Each of the folders that hold only libxise-context extends one of the others.
  set(folders ${XISE_CONTEXT_VARIANTS})
  list(REMOVE_ITEM folders ${ARGN})
  list(APPEND folders ${ARGN})
  list(REMOVE_ITEM folders ${XISE_VARIANTS})
  string(JOIN "\n" lines ${folders} ${XISE_VARIANTS})
  file(CONFIGURE OUTPUT ${XISE_SYSROOT}/variants.txt CONTENT "${lines}\n")

  set(folders ${XISE_ARC_VARIANTS})
  list(REMOVE_ITEM folders em)
  string(JOIN "\n" lines ${folders})
  file(CONFIGURE OUTPUT ${XISE_ARC_SYSROOT}/variants.txt CONTENT "${lines}\n")
endfunction()
