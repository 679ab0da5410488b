# The tool chain's libxise. scripts/libraries decides which archives there are, and writes the calls
# of these three functions.

cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH runtime)
set(scripts ${PROJECT_SOURCE_DIR}/scripts)
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${runtime} ${runtime}/include/xise/*.h)
foreach(header ${headers})
  configure_file(${runtime}/${header} ${XISE_LIB_DIR}/${header} COPYONLY)
endforeach()

# compile_batch(FOLDER VARIANT PREFIX ... FLAGS ... SOURCES ...)
function(compile_batch folder variant)
  xise_cross_compile(${CMAKE_CURRENT_BINARY_DIR}/${folder} ${variant} FLAGS ${XISE_WARNINGS}
    -nostdlibinc -I ${runtime} -I ${runtime}/include -I ${PROJECT_SOURCE_DIR}/intrinsics/include
    ${ARGN})
endfunction()

# archive_part(NAME VARIANT FOLDER...)
function(archive_part name variant)
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
  xise_cross_archive(${name} ${variant} ${ARGN})
  return(PROPAGATE outputs)
endfunction()

# The library has no floating point, so only a label keeps it from the float ABIs.
function(relabel_part name variant single double)
  set(archives ${variant} ${single} ${double})
  list(TRANSFORM archives REPLACE ".+" "${XISE_SYSROOT}/\\0/lib${name}.a")
  list(POP_FRONT archives original)
  add_custom_command(OUTPUT ${archives}
    COMMAND ${XISE_PYTHON} ${scripts}/float_abi.py ${original} ${archives}
    DEPENDS ${original} ${scripts}/float_abi.py
    COMMENT "Labelling lib${name}.a of ${variant} for the float ABIs"
    VERBATIM)
  set(outputs ${outputs} ${archives} PARENT_SCOPE)
endfunction()

# The plan is made again when its scripts change, or the list of sources.
file(GLOB planners CONFIGURE_DEPENDS ${scripts}/libraries/*.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${planners})
file(GLOB sources CONFIGURE_DEPENDS ${runtime}/*/*.c ${PROJECT_SOURCE_DIR}/system/wide/*.c)
set(steps ${CMAKE_CURRENT_BINARY_DIR}/steps.cmake)
execute_process(COMMAND ${XISE_PYTHON} -B -m libraries ${XISE_LIB_DIR} ${steps} ${XISE_VARIANTS}
  WORKING_DIRECTORY ${scripts} COMMAND_ERROR_IS_FATAL ANY)

set(outputs "")
include(${steps})
add_custom_target(libxise ALL DEPENDS ${outputs})
