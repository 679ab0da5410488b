# The programs that the build runs.

# Debian's own Python comes first: it is the one that sees Debian's modules.
find_program(XISE_PYTHON python3 HINTS /usr/bin REQUIRED)

find_program(XISE_CCACHE ccache)
if(XISE_CCACHE)
  # With paths relative to the checkout, a second checkout finds the first one's results. In the
  # depend mode, a miss costs no extra run of the preprocessor.
  set(XISE_COMPILER_LAUNCHER
    env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 ${XISE_CCACHE})
else()
  set(XISE_CCACHE "")
endif()
set(CMAKE_CXX_COMPILER_LAUNCHER ${XISE_COMPILER_LAUNCHER})

# Where lit, FileCheck and, for the quick build, LLVM's libraries are.
set(XISE_STOCK_LLVM /usr/lib/llvm-19 CACHE PATH "The prefix of the stock LLVM 19")

find_program(XISE_LLD NAMES ld.lld-19 ld.lld HINTS ${XISE_STOCK_LLVM}/bin REQUIRED)
find_program(XISE_AR NAMES llvm-ar-19 llvm-ar HINTS ${XISE_STOCK_LLVM}/bin REQUIRED)
file(CREATE_LINK ${XISE_LLD} ${XISE_LIBEXEC_DIR}/ld.lld SYMBOLIC)

# xise-run asks it for source lines, which takes no knowledge of the target.
find_program(XISE_SYMBOLIZER NAMES llvm-symbolizer-19 llvm-symbolizer
  HINTS ${XISE_STOCK_LLVM}/bin REQUIRED)
file(CREATE_LINK ${XISE_SYMBOLIZER} ${XISE_LIBEXEC_DIR}/llvm-symbolizer SYMBOLIC)

foreach(tool as ld objdump)
  string(TOUPPER XISE_ARC_${tool} path)
  find_program(${path} arc-linux-gnu-${tool} REQUIRED)
  file(CREATE_LINK ${${path}} ${XISE_LIBEXEC_DIR}/arc-linux-gnu-${tool} SYMBOLIC)
endforeach()
