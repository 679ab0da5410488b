#!/usr/bin/env bash
# Installs what is missing, builds with CMake, and then does what was asked.
set -euo pipefail

root=$(dirname "$(readlink -f "$0")")
build=$(readlink -m "${XISE_BUILD:-$root/build}")

usage() {
  cat <<'END'
usage: ./x COMMAND

  demo             compile and run three examples, and show their cycle counts
  test [--all] [PATH...]
                   run the tests, or those under PATH; --all adds the long sweeps
  lint             run the formatters' checks, the linters and the type checker
  build [-DX=Y...] build the tools into build/bin, with these CMake settings
  install PREFIX   copy the tools into PREFIX/bin, and their files beside it
  package          make a tarball and a .deb in build/packages
  bench [SECTION...] [OPTION...]
                   measure, and rewrite bench/results.json and its pages; see ./x bench --help
  campaign [KIND...] [OPTION...]
                   run thousands of random programs; see ./x campaign --help
  save llvm|qemu [TOPIC] [-m MESSAGE]
                   turn edits made in build/src into patches

Each command but save first installs and builds whatever it needs.
END
}

fail() {
  echo "error: $*" >&2
  exit 2
}

# build PACKAGE_SET [CMAKE_SETTING...]
build() {
  "$root/scripts/install-packages.sh" "$1"
  shift
  mkdir -p "$build"
  (
    flock --nonblock 9 || { echo "-- Waiting for another build in $build" && flock 9; }
    if [[ $# -gt 0 || ! -e $build/build.ninja ]]; then
      cmake -S "$root" -B "$build" -G Ninja "$@"
    fi
    NINJA_STATUS='[%f/%t, %es] ' cmake --build "$build" --parallel \
      "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
  ) 9>"$build/.lock"
}

run_tests() {
  local results status=0 passed skipped all
  results=$(mktemp)
  "$build/run-lit" --output "$results" "$@" || status=$?
  passed=$(grep -c '^ *"code": "PASS"' "$results" || true)
  skipped=$(grep -c '^ *"code": "UNSUPPORTED"' "$results" || true)
  all=$(grep -c '^ *"code": ' "$results" || true)
  rm "$results"
  [[ $skipped -eq 0 ]] || echo "-- $skipped more need --all, the other kind of build or Debian 12"
  echo "$passed passed, $((all - passed - skipped)) failed"
  return $status
}

command=${1:-}
shift || true
case $command in
  build)
    build tools "$@"
    ;;
  demo)
    [[ $# -eq 0 ]] || fail "./x $command takes no arguments"
    build tools
    PATH=$build/bin:$PATH "$root/scripts/demo.sh" "$build/demo"
    ;;
  bench)
    if [[ " $* " =~ \ (-h|--help|--render)\  ]]; then
      "$root/scripts/install-packages.sh" bench
    else
      build bench
    fi
    PATH=$build/bin:$PATH /usr/bin/python3 "$root/bench" "$@"
    ;;
  install)
    [[ $# -eq 1 && -n $1 ]] || fail "./x install takes one folder, such as ~/.local"
    build tools
    cmake --install "$build" --prefix "$1" | sed '/^-- \(Installing\|Up-to-date\):/d'
    echo "-- The tools are in $(readlink -f "$1")/bin"
    ;;
  package)
    [[ $# -eq 0 ]] || fail "./x $command takes no arguments"
    build tools
    cpack --config "$build/CPackConfig.cmake"
    ;;
  test)
    tier=() paths=()
    for word in "$@"; do
      if [[ $word == --all ]]; then
        tier=(--param all=1)
        continue
      fi
      [[ $word != -* ]] || fail "./x test has no option $word, only --all"
      [[ -e $word ]] || fail "$word does not exist; the tests are in $root/test"
      [[ $(readlink -f "$word")/ == "$root"/test/* ]] || fail "$word is not in $root/test"
      paths+=("$word")
    done
    build tests
    run_tests "${tier[@]}" "${paths[@]:-$root/test}"
    ;;
  lint)
    [[ $# -eq 0 ]] || fail "./x $command takes no arguments"
    build tests
    run_tests "$root/test/lint"
    ;;
  campaign)
    [[ " $* " =~ \ (-h|--help)\  ]] || build tests
    PATH=$build/bin:$PATH PYTHONPATH=$root/test/support PYTHONDONTWRITEBYTECODE=1 \
      /usr/bin/python3 -m campaign "$@"
    ;;
  save)
    PYTHONPATH=$root/scripts /usr/bin/python3 -m upstream --sources "$build/src" save "$@"
    ;;
  help | -h | --help)
    usage
    ;;
  *)
    usage >&2
    [[ -z $command ]] || fail "'$command' is not a command"
    exit 2
    ;;
esac
