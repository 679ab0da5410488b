# The headers of the intrinsics, and libxise-context for each combination of extensions.

file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} include/*.h)
foreach(header ${headers})
  configure_file(${header} ${XISE_LIB_DIR}/${header} COPYONLY)
endforeach()

set(compile COMPILER ${XISE_BIN_DIR}/xise-clang DEPENDS ${XISE_CLANG_DEPENDS}
  FLAGS ${XISE_WARNINGS} -I ${CMAKE_CURRENT_SOURCE_DIR}/include)

set(outputs "")
foreach(variant ${XISE_CONTEXT_VARIANTS})
  xise_cross_library(xise-context ${variant} ${compile} SOURCES riscv/context.S)
endforeach()
foreach(variant ${XISE_ARC_VARIANTS})
  xise_cross_library(xise-context ${variant} ${compile} SOURCES arc/context.S)
endforeach()
add_custom_target(libxise-context ALL DEPENDS ${outputs})
