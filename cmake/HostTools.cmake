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
