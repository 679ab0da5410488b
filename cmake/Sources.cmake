# Fetches, unpacks and patches LLVM and QEMU, and does so again when a patch changes. newlib has no
# patches. This runs while configuring, as the build lists their files.

set(projects llvm qemu newlib)
set(settings XISE_LLVM_SOURCE XISE_QEMU_SOURCE XISE_NEWLIB)
foreach(project setting IN ZIP_LISTS projects settings)
  string(TOUPPER ${project} PROJECT)
  set(${setting} "" CACHE PATH "A tarball or checkout of ${project} to use in place of a download")
  set(local "${${setting}}")
  if(NOT local)
    set(local "$ENV{${setting}}")
  endif()

  execute_process(
    COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts
      ${XISE_PYTHON} -m upstream --sources ${PROJECT_BINARY_DIR}/src
      prepare ${project} --local=${local}
    RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "The ${project} source is not ready: see the error above.")
  endif()
  set(XISE_${PROJECT}_SOURCE_DIR ${PROJECT_BINARY_DIR}/src/${project})

  file(GLOB_RECURSE patches CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${project}-patches/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patches})
endforeach()
