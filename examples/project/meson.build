# The same project for Meson, with the xise tools on PATH and xise in PREFIX:
#
#   meson setup build --cross-file PREFIX/share/meson/cross/xise-riscv32.ini --cross-file core.ini
#   meson test -C build

project('app', 'c', meson_version: '>=1.0')

app = executable('app', 'app.c', dependencies: dependency('xise', version: '>=0.1'))

# The cross file has Meson start it under xise-run.
test('app', app)
