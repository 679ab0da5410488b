# Our division and floating point for cores of 32 bits, which take the place of compiler-rt's.

set(arithmetic ${CMAKE_CURRENT_LIST_DIR}/arithmetic)
set(arithmetic_instances ${CMAKE_CURRENT_BINARY_DIR}/arithmetic)

# The branch-free rule covers neither. Without -no-implicit-float, a test of a number's bits may
# become a call that compares it with zero. Hoisting hides that half of a constant of 64 bits is 0.
set(arithmetic_flags ${XISE_WARNINGS} -std=gnu11 -ffreestanding -mno-branch-free
  -Xclang -no-implicit-float -mllvm -disable-constant-hoisting)

# arithmetic_instance(STEM SOURCE MACRO...) appends to `files` a file that is SOURCE under these
# macros. STEM is that of the file of compiler-rt that it replaces.
function(arithmetic_instance stem source)
  list(TRANSFORM ARGN REPLACE ".+" "#define \\0\n" OUTPUT_VARIABLE lines)
  string(JOIN "" text "#define NAME __${stem}\n" ${lines} "#include \"${arithmetic}/${source}\"\n")
  file(CONFIGURE OUTPUT ${arithmetic_instances}/${stem}.c CONTENT "${text}")
  set(files ${files} ${arithmetic_instances}/${stem}.c PARENT_SCOPE)
endfunction()

function(xise_arithmetic_sources result variant)
  set(${result} "" PARENT_SCOPE)
  if(variant MATCHES rv64)
    return()
  endif()

  set(files udivdi3.c udivmoddi4.c umoddi3.c)
  set(widths 64)
  if(variant MATCHES "rv32[ei][^m]*$")
    list(APPEND files udivsi3.c umodsi3.c)
    list(APPEND widths 32)
  endif()
  list(TRANSFORM files PREPEND ${arithmetic}/division/)
  set(mode_32 s)
  set(mode_64 d)
  foreach(width ${widths})
    arithmetic_instance(div${mode_${width}}i3 division/signed.c "INTEGER ${width}" "IS_REMAINDER 0")
    arithmetic_instance(mod${mode_${width}}i3 division/signed.c "INTEGER ${width}" "IS_REMAINDER 1")
  endforeach()

  # With a floating-point unit, compiler-rt makes use of it, and its sums follow the rounding mode.
  if(NOT variant MATCHES ^ilp32d)
    list(APPEND files ${arithmetic}/float/extendsfdf2.c ${arithmetic}/float/truncdfsf2.c)
    foreach(format 32 64)
      set(f ${mode_${format}}f)
      if(NOT variant MATCHES ^ilp32f)
        arithmetic_instance(add${f}3 float/add.c "FORMAT ${format}")
      endif()
      arithmetic_instance(mul${f}3 float/multiply.c "FORMAT ${format}")
      arithmetic_instance(div${f}3 float/divide.c "FORMAT ${format}")
      arithmetic_instance(compare${f}2 float/compare.c "FORMAT ${format}")
      arithmetic_instance(special${f} float/special.c "FORMAT ${format}")
      foreach(width 32 64)
        set(i ${mode_${width}}i)
        set(types "FORMAT ${format}" "INTEGER ${width}")
        arithmetic_instance(float${i}${f} float/from_integer.c ${types} "IS_SIGNED 1")
        arithmetic_instance(floatun${i}${f} float/from_integer.c ${types} "IS_SIGNED 0")
        arithmetic_instance(fix${f}${i} float/to_integer.c ${types} "IS_SIGNED 1")
        arithmetic_instance(fixuns${f}${i} float/to_integer.c ${types} "IS_SIGNED 0")
      endforeach()
    endforeach()
  endif()
  set(${result} ${files} PARENT_SCOPE)
endfunction()
