# newlib's headers, libc.a and libm.a. Its own build starts the compiler for each of a thousand
# files, after twenty configure scripts. Here one run compiles a folder, and newlib/newlib.h has the
# settings.

set(newlib ${XISE_NEWLIB_SOURCE_DIR}/newlib)

# Its stdatomic.h does not compile, and would hide the compiler's own.
xise_c_headers(${XISE_ARC_SYSROOT} ${newlib}/libc "stdatomic|newlib|_newlib_version")
foreach(header newlib.h _newlib_version.h)
  configure_file(newlib/${header} ${XISE_ARC_SYSROOT}/include/${header} COPYONLY)
endforeach()

# With MISSING_SYSCALL_NAMES newlib calls write and not _write, as picolibc does. Without
# -fno-builtin, exp2's call of pow(2, x) would become a call of exp2. Without -no-implicit-float,
# a test of a number's bits may become a call that compares it with zero.
set(newlib_flags ${compile} -std=gnu17 -w -fno-builtin -ffp-contract=off -Xclang -no-implicit-float
  -D__SINGLE_THREAD__ -DMISSING_SYSCALL_NAMES -ffile-prefix-map=${newlib}/=)

# newlib_batch(LIBRARY NAME [FLAGS ...] SOURCES ...) compiles files with one run of the compiler,
# and appends their folder to the list LIBRARY. The members are named as in newlib's own build.
macro(newlib_batch library name)
  xise_cross_compile(${CMAKE_CURRENT_BINARY_DIR}/newlib/${name} arc PREFIX lib_a- ${newlib_flags}
    ${ARGN})
  list(APPEND ${library} ${CMAKE_CURRENT_BINARY_DIR}/newlib/${name})
endmacro()

# newlib_folder(RESULT FOLDER [PATTERN]) lists the C files, without those whose stem is PATTERN.
function(newlib_folder result folder)
  file(GLOB files ${newlib}/${folder}/*.c)
  list(FILTER files EXCLUDE REGEX "/(dummy|${ARGN})\\.c$")
  set(${result} ${files} PARENT_SCOPE)
endfunction()

# newlib_variant(LIST STEM SOURCE MACRO...) appends a file that is SOURCE under these macros.
function(newlib_variant list stem source)
  list(TRANSFORM ARGN REPLACE ".+" "#define \\0\n" OUTPUT_VARIABLE lines)
  string(JOIN "" text ${lines} "#include \"${newlib}/libc/${source}\"\n")
  set(file ${CMAKE_CURRENT_BINARY_DIR}/newlib/variants/${stem}.c)
  file(CONFIGURE OUTPUT ${file} CONTENT "${text}")
  set(${list} ${${list}} ${file} PARENT_SCOPE)
endfunction()

set(libc "")
set(libm "")

# The other folders are for operating systems, as are locks and files of 64-bit sizes. The nano
# files are a smaller C library.
foreach(folder argz ctype errno locale misc reent search signal ssp stdio stdlib time)
  newlib_folder(sources libc/${folder} "nano-.*|mallocr|lock|[a-z]+64r|fopen|freopen|ftello")
  newlib_batch(libc ${folder} FLAGS -I ${newlib}/libc/${folder} SOURCES ${sources})
endforeach()

# Our string routines take the place of those that read beyond their operands, or are slow.
set(assembly newlib/strncmp.S newlib/strncpy.S)
list(FILTER strings EXCLUDE REGEX "/strn(cmp|cpy)\\.c$")
set(folder ${CMAKE_CURRENT_BINARY_DIR}/string)
xise_cross_compile(${folder} arc ${compile} ${string_flags} SOURCES ${strings} ${assembly})
list(APPEND libc ${folder})

list(TRANSFORM strings REPLACE ".*/(.*)\\.c" "\\1" OUTPUT_VARIABLE stems)
list(JOIN stems | replaced)
newlib_folder(sources libc/string "${replaced}|memset|strncmp|strncpy")
newlib_batch(libc string FLAGS -I ${newlib}/libc/string SOURCES ${sources}
  ${newlib}/libc/machine/arc/memset-bs.S newlib/setjmp.S)

# Each of printf and scanf, narrow and wide, also comes without floating point and for strings.
set(sources "")
foreach(name printf scanf wprintf wscanf)
  newlib_variant(sources vfi${name} stdio/vf${name}.c INTEGER_ONLY)
  newlib_variant(sources svf${name} stdio/vf${name}.c STRING_ONLY)
  newlib_variant(sources svfi${name} stdio/vf${name}.c INTEGER_ONLY STRING_ONLY)
endforeach()
newlib_batch(libc formats SOURCES ${sources})

# Files of ours wrap these, and say what they mend.
set(sources "")
foreach(name fopen freopen ftello)
  newlib_variant(sources ${name} stdio/${name}.c _REENT_ONLY "_${name}_r __unchecked_${name}_r")
  list(APPEND sources newlib/checked_${name}.c)
endforeach()
newlib_batch(libc files SOURCES ${sources})

# One file has all of the allocator, and a macro chooses each member. See newlib/allocation.h.
set(sources newlib/checked_calloc.c newlib/checked_memalign.c newlib/checked_pvalloc.c)
set(stems calloc cfree free malign mallinfo malloc mallopt mallstats msize pvalloc realloc valloc)
set(functions calloc cfree free memalign mallinfo malloc mallopt malloc_stats malloc_usable_size
  pvalloc realloc valloc)
foreach(stem function IN ZIP_LISTS stems functions)
  string(TOUPPER DEFINE_${function} macros)
  if(newlib/checked_${function}.c IN_LIST sources)
    list(APPEND macros "_${function}_r __unchecked_${function}_r")
  endif()
  newlib_variant(sources ${stem}r stdlib/mallocr.c INTERNAL_NEWLIB ${macros})
endforeach()
newlib_batch(libc allocator SOURCES ${sources})

# What printf and strtod need of libm.a is in libc.a too.
set(in_both "sf?_(copysign|finite|fpclassify|frexp|is(inf|nan)[df]?|ldexp|modf|nan|scalbn)")
set(math_flags FLAGS -I ${newlib}/libm/common)
foreach(folder common complex fenv math)
  newlib_folder(sources libm/${folder} "${in_both}|isgreater|fenv_stub|s_ll?round")
  newlib_batch(libm ${folder} ${math_flags} SOURCES ${sources})
endforeach()
newlib_batch(libm lround SOURCES ../lround.c)
file(GLOB sources ${newlib}/libm/common/*.c ${newlib}/libm/math/*.c)
list(FILTER sources INCLUDE REGEX "/${in_both}\\.c$")
newlib_batch(both both ${math_flags} SOURCES ${sources})

xise_cross_archive(c arc ${libc} ${both})
xise_cross_archive(m arc ${libm} ${both})
