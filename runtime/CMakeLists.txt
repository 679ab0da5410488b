# libxise for the project's own C compiler, as the target xise::xise. It needs nothing of the tool
# chain, whose libraries cross/ builds.

cmake_minimum_required(VERSION 3.16...3.25)
include(../cmake/Version.cmake)
project(libxise C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_alone)
option(XISE_INSTALL "Install libxise with the project" ${is_alone})
option(XISE_SMALL "Build libxise for size, without the large tables" OFF)

string(REGEX REPLACE "[][*?]" "[\\0]" folder "${PROJECT_SOURCE_DIR}")
file(GLOB sources CONFIGURE_DEPENDS "${folder}/*/*.c")
add_library(xise STATIC ${sources})
add_library(xise::xise ALIAS xise)

get_filename_component(root "${PROJECT_SOURCE_DIR}" DIRECTORY)
set(headers "${PROJECT_SOURCE_DIR}/include" "${root}/intrinsics/include")
target_include_directories(xise PRIVATE . ${headers})
target_include_directories(xise SYSTEM INTERFACE "$<BUILD_INTERFACE:${headers}>")
target_compile_definitions(xise PRIVATE XISE_SMALL=$<BOOL:${XISE_SMALL}>)
if(NOT CMAKE_C_STANDARD MATCHES "^(11|17|23)$" AND CMAKE_C11_STANDARD_COMPILE_OPTION)
  set_target_properties(xise PROPERTIES C_STANDARD 11)
endif()
if(NOT CMAKE_SYSTEM_NAME MATCHES "^Generic" AND NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
  set_target_properties(xise PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  target_compile_options(xise PRIVATE -ffunction-sections -fdata-sections)
  # A project that names no level would otherwise get one that is ten times slower.
  if(NOT CMAKE_C_FLAGS MATCHES "(^| )-O")
    target_compile_options(xise BEFORE PRIVATE $<$<CONFIG:>:-O$<IF:$<BOOL:${XISE_SMALL}>,s,2>>)
  endif()
endif()
if(CMAKE_C_COMPILER MATCHES "xise-clang$" AND CMAKE_C_COMPILER_TARGET MATCHES "^arc")
  target_compile_options(xise PRIVATE -mno-xy-banks "SHELL:-mllvm -xy-serves-no-device")
endif()

include("${root}/psa/driver.cmake")

if(XISE_INSTALL)
  include(CMakePackageConfigHelpers)
  write_basic_package_version_file(xiseConfigVersion.cmake
    VERSION ${XISE_VERSION} COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
  configure_file("${root}/cmake/package/xise.pc.in" xise.pc @ONLY)

  install(TARGETS xise EXPORT xiseTargets ARCHIVE DESTINATION lib INCLUDES DESTINATION include)
  install(EXPORT xiseTargets NAMESPACE xise:: DESTINATION lib/cmake/xise)
  install(DIRECTORY include/xise "${root}/intrinsics/include/xise" DESTINATION include)
  install(FILES "${root}/cmake/package/xiseConfig.cmake"
    "${PROJECT_BINARY_DIR}/xiseConfigVersion.cmake" DESTINATION lib/cmake/xise)
  install(FILES "${PROJECT_BINARY_DIR}/xise.pc" DESTINATION lib/pkgconfig)
  install(DIRECTORY "${root}/psa" DESTINATION share/xise)
  install(FILES "${root}/LICENSE" DESTINATION share/doc/xise)
endif()
