# The programs that the build runs.

# Debian's own Python comes first: it is the one that sees Debian's modules.
find_program(XISE_PYTHON python3 HINTS /usr/bin REQUIRED)

find_program(XISE_CCACHE ccache)
if(XISE_CCACHE)
  # With paths relative to the checkout, a second checkout finds the first one's results. In the
  # depend mode, a miss costs no extra run of the preprocessor. A comment in Clang's Preprocessor.h
  # names __TIME__, which would keep every file that includes it out of the cache.
  set(XISE_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
    CCACHE_DEPEND=1 CCACHE_SLOPPINESS=time_macros ${XISE_CCACHE})
else()
  set(XISE_CCACHE "")
endif()
set(CMAKE_CXX_COMPILER_LAUNCHER ${XISE_COMPILER_LAUNCHER})

# xise_stock_program(VARIABLE LAUNCHER PACKAGE NAME...) finds a program that serves as it is, and
# writes a launcher of it. An installation then holds no link to a place outside it.
function(xise_stock_program variable launcher package name)
  find_program(${variable} NAMES ${name} ${ARGN} HINTS ${XISE_STOCK_LLVM}/bin REQUIRED)
  set(found ${${variable}})
  if(IS_SYMLINK ${launcher})
    file(REMOVE ${launcher})
  endif()
  configure_file(${PROJECT_SOURCE_DIR}/tools/launcher.sh.in ${launcher} @ONLY)
endfunction()

foreach(tool as objdump)
  string(TOUPPER XISE_ARC_${tool} variable)
  xise_stock_program(${variable} ${XISE_LIBEXEC_DIR}/arc-linux-gnu-${tool} binutils-arc-linux-gnu
    arc-linux-gnu-${tool})
endforeach()
