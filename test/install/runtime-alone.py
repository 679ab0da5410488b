# RUN: rm -rf %t && mkdir %t && %python %s %t %build
"""The runtime builds in another project from a git URL, and by itself, with any C11 compiler."""

import os
import shutil
import sys
from pathlib import Path

from harness.outside import STRANGER, build_and_test, check_app
from harness.tiers import ALL_TESTS, tier
from harness.toolchain import ROOT, run

work, build = map(Path, sys.argv[1:])
os.chdir(work)
shell = [*STRANGER, "CMAKE_C_COMPILER_LAUNCHER=ccache", f"CCACHE_DIR={build}/test/ccache"]

# A repository of the files as they are now. It lacks the tool chain, so none can be built.
repository = work / "xise [1]"
for folder in ("cmake", "intrinsics", "psa", "runtime"):
    shutil.copytree(ROOT / folder, repository / folder)
for file in ("CMakeLists.txt", "LICENSE"):
    shutil.copy(ROOT / file, repository)
for command in ("init --initial-branch=main", "add .", "commit --message=xise"):
    run(*STRANGER, "git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@invalid",
        *command.split())

project = work / "my project"
shutil.copytree(ROOT / "examples/project", project)
lists = project / "CMakeLists.txt"
lists.write_text(lists.read_text().replace("find_package(xise 0.1 REQUIRED)", f"""
include(FetchContent)
FetchContent_Declare(xise GIT_REPOSITORY "{repository.as_uri()}" GIT_TAG main)
FetchContent_MakeAvailable(xise)"""))

STRICT = "-DCMAKE_C_FLAGS=-Wall -Wextra -pedantic -Werror"
BUILDS = (
    ("gcc", "portable", "-DCMAKE_C_COMPILER=gcc", STRICT, "-DCMAKE_C_STANDARD=99"),
    ("tcc", "portable", "-DCMAKE_C_COMPILER=tcc", "-DCMAKE_C_FLAGS=-std=c11"),
    ("clang", "portable", "-DCMAKE_C_COMPILER=clang-19", STRICT, "-DXISE_SMALL=ON"),
    ("em9d", "mword-xy", f"--toolchain={build}/lib/cmake/xise/arc.cmake", "-DXISE_CPU=em9d"))
for name, backend, *settings in tier(BUILDS[:2], BUILDS):
    check_app(build_and_test(shell, project, f"with {name}", "-GNinja", *settings), backend)

if ALL_TESTS:
    sizes = {name: next(Path(f"with {name}").rglob("libxise.a")).stat().st_size
             for name in ("gcc", "clang")}
    assert sizes["clang"] < sizes["gcc"] - 30000, sizes

# The other project's installation has nothing of ours.
run("cmake", "--install", "with gcc", "--prefix", work / "theirs")
assert not (work / "theirs").exists()

# Or it has, if it asks. It keeps its own version, and its warnings spare our headers.
outer = work / "outer"
outer.mkdir()
(outer / "part.cpp").write_text("#include <xise/ct.h>\n")
(outer / "CMakeLists.txt").write_text(f"""
cmake_minimum_required(VERSION 3.16)
project(outer CXX)
set(XISE_INSTALL ON)
set(XISE_SMALL ON)
add_subdirectory("{repository}" xise)
if(CMAKE_PROJECT_VERSION)
  message(FATAL_ERROR "the version is not ours")
endif()
add_library(part part.cpp)
target_compile_options(part PRIVATE -Wold-style-cast -Werror)
target_link_libraries(part PUBLIC xise::xise)
install(TARGETS part EXPORT outer)
install(EXPORT outer DESTINATION lib/cmake/outer)""")
run(*shell, "cmake", "-S", outer, "-B", "outer build", "-GNinja")
run(*shell, "cmake", "--build", "outer build")
run("cmake", "--install", "outer build", "--prefix", work / "theirs")
assert "xise::xise" in (work / "theirs/lib/cmake/outer/outer.cmake").read_text()

run(*shell, "cmake", "-S", repository / "runtime", "-B", "alone", "-GNinja", "-DXISE_SMALL=ON")
run(*shell, "cmake", "--build", "alone")
run("cmake", "--install", "alone", "--prefix", work / "first place")
(work / "first place").rename("second place")
check_app(build_and_test(STRANGER, ROOT / "examples/project", "installed",
                         f"-DCMAKE_PREFIX_PATH={work}/second place"), "portable")
