# build/run-lit runs lit against this build. `./x test` and `ctest` both call it.

file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/run-lit @ONLY CONTENT [[
#!/bin/sh
exec "@XISE_PYTHON@" "@XISE_STOCK_LLVM@/build/utils/lit/lit.py" --verbose \
  --param "build=@PROJECT_BINARY_DIR@" --param "stock=@XISE_STOCK_LLVM@" "$@"
]])
file(COPY ${CMAKE_CURRENT_BINARY_DIR}/run-lit DESTINATION ${PROJECT_BINARY_DIR}
  FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
    WORLD_READ WORLD_EXECUTE)

add_test(NAME lit COMMAND ${PROJECT_BINARY_DIR}/run-lit ${CMAKE_CURRENT_SOURCE_DIR})
