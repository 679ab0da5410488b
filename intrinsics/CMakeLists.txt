# The headers of the intrinsics. context/ is built with libxise's other parts, by runtime/cross.

file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} include/*.h)
foreach(header ${headers})
  configure_file(${header} ${XISE_LIB_DIR}/${header} COPYONLY)
endforeach()

# A folder of its own, as it must come before FreeRTOS's in the search for headers.
set(header freertos/freertos_risc_v_chip_specific_extensions.h)
configure_file(${header} ${XISE_LIB_DIR}/${header} COPYONLY)
