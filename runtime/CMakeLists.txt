# libxise, once for each variant and field back end.

file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} include/xise/*.h)
foreach(header ${headers})
  configure_file(${header} ${XISE_LIB_DIR}/${header} COPYONLY)
endforeach()

set(compile COMPILER ${XISE_BIN_DIR}/xise-clang DEPENDS ${XISE_CLANG_DEPENDS}
  FLAGS ${XISE_WARNINGS} -std=c11 -O2 -nostdlibinc
    -I ${CMAKE_CURRENT_SOURCE_DIR} -I ${CMAKE_CURRENT_SOURCE_DIR}/include)
set(algorithms common/wipe.c field25519/field.c field25519/linear.c x25519/x25519.c)
set(portable common/multiply.c field25519/portable.c)

set(outputs "")
foreach(variant ${XISE_VARIANTS})
  # Tuned for the cycle model that xise-run gives the variant.
  set(tune -mtune=xise-i5)
  if(variant MATCHES rv32e)
    set(tune -mtune=xise-e2)
  endif()
  xise_cross_library(xise ${variant} ${compile} ${tune} SOURCES ${algorithms} ${portable})
  xise_cross_library(xise-mmul ${variant}_xmmul ${compile} ${tune} SOURCES ${algorithms})
  xise_cross_library(xise-partial ${variant}_xmmul ${compile} ${tune} -DXISE_MMUL_PARTIAL
    SOURCES ${algorithms})

  # -lxise is the fastest back end. On i5, a multiplier beats mmul.
  if(NOT variant MATCHES "rv..i(m|.*_zmmul)")
    file(MAKE_DIRECTORY ${XISE_SYSROOT}/${variant}_xmmul)
    file(CREATE_LINK libxise-mmul.a ${XISE_SYSROOT}/${variant}_xmmul/libxise.a SYMBOLIC)
  endif()
endforeach()

# On em too the multiplier beats mmul, so -lxise is the portable back end on every ARC core.
xise_cross_library(xise em ${compile} SOURCES ${algorithms} ${portable})
xise_cross_library(xise-mmul em+xmmul ${compile} SOURCES ${algorithms})
xise_cross_library(xise-partial em+xmmul ${compile} -DXISE_MMUL_PARTIAL SOURCES ${algorithms})
add_custom_target(libxise ALL DEPENDS ${outputs})
