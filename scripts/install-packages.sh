#!/usr/bin/env bash
# usage: install-packages.sh tools|bench|tests
# Installs the Debian packages that building the tools, or also measuring or testing them, needs.
set -euo pipefail

# The compiler that `gcc` names, on the releases that have all the packages.
case $(cat /etc/debian_version 2>/dev/null) in
  12.*) gcc="gcc-12" ;;
  13.*) gcc="gcc-14" ;;
  *) gcc="" ;;
esac

packages=(
  ca-certificates ccache cmake g++ git make ninja-build python3 xz-utils zstd
  # LLVM
  clang-19 libclang-19-dev liblld-19-dev libpolly-19-dev libzstd-dev lld-19 llvm-19-dev zlib1g-dev
  # QEMU. The tests of the cross files use Meson and pkg-config too.
  libfdt-dev libglib2.0-dev libpixman-1-dev meson pkg-config
  # Packing a .deb
  dpkg-dev file
  bzip2 # for Mbed TLS's tarball
)
if [[ $1 != tools ]]; then
  packages+=(
    # What the benchmark compares with, and checks its results against
    binutils-arc-linux-gnu gcc-arc-linux-gnu binutils-riscv64-unknown-elf gcc-riscv64-unknown-elf
    python3-cryptography
    python3-pip    # to fetch CMSIS-DSP and CoreMark
    python3-jinja2 # for its pages
  )
fi
if [[ $1 == tests ]]; then
  packages+=(
    llvm-19-tools
    # Independent references
    openssl python3-cryptography-vectors python3-pycryptodome
    golang-go golang-github-cloudflare-circl-dev
    # libFuzzer
    libclang-rt-19-dev
    # What reads xise-run's output, and debugs through it
    gdb-multiarch valgrind
    # Random programs, their reducer, and gcc -m32. The package gcc-multilib would remove ARC's GCC.
    csmith libcsmith-dev cvise "${gcc:-gcc}-multilib"
    # A C11 compiler that is neither GCC nor Clang
    tcc
    # Linters
    clang-format-19 clang-tidy-19 flake8 mypy perl shellcheck
  )
fi

# Elsewhere the user installs them. CMake then finds whether the usual build can be made.
if [[ -z $gcc ]]; then
  if ! command -v cmake >/dev/null; then
    echo "error: this system lacks CMake, and is not one whose packages xise can install." >&2
    cat "$(dirname "$0")/other-hosts.txt" >&2
    exit 1
  fi
  echo "-- This is not Debian 12 or 13, so install the like of these yourself: ${packages[*]}"
  exit 0
fi

installed=$(dpkg-query --show --showformat='${Package} ${db:Status-Status}\n')
missing=()
for package in "${packages[@]}"; do
  grep -qxF "$package installed" <<<"$installed" || missing+=("$package")
done
[[ ${#missing[@]} -gt 0 ]] || exit 0

if [[ $(id -u) -ne 0 ]]; then
  cat >&2 <<END
error: packages are missing, and installing them needs root. Nothing else does. Run

  sudo apt-get update && sudo apt-get install --no-install-recommends ${missing[*]}

and then this command again.
END
  exit 1
fi

echo "-- Installing ${missing[*]}"
export DEBIAN_FRONTEND=noninteractive
apt=(apt-get -o Acquire::Retries=3 -o DPkg::Lock::Timeout=300)
# An interrupted run may have left packages unpacked but not set up.
dpkg --configure --pending || true
"${apt[@]}" update || echo "-- Some package lists are out of date; trying with what there is"
if ! "${apt[@]}" install --yes --no-install-recommends "${missing[@]}"; then
  echo "error: apt could not install the packages, for the reason above." \
    "They are all in Debian's main archive." >&2
  exit 1
fi
