project('vectors', 'c', 'cpp', default_options: ['werror=true', 'cpp_eh=none', 'cpp_rtti=false'])

cc = meson.get_compiler('c')
assert(cc.get_define(get_option('macro')) != '', 'the checks see the core')
assert(cc.has_function('getentropy') and not cc.has_function('fork'), 'the checks link')
assert(cc.run('int main(void) { return 7; }').returncode() == 7, 'the checks run')

xise = dependency('xise', static: true)
check = library('check', 'check.c', dependencies: xise)
vectors = executable('vectors', 'main.cpp', link_with: check,
                     dependencies: cc.find_library('m'),
                     cpp_args: '-DFAMILY="@0@"'.format(host_machine.cpu_family()))

test('vectors', vectors, args: files('sha256.txt'))
