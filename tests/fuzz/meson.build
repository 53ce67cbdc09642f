# Only tests/fuzz/run builds this.
if cc.get_id() == 'clang'
  executable(
    'fuzz-readers',
    ['bundle.c', 'cache.c', 'readers.c'],
    dependencies: [formats, checks],
    include_directories: includes,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endif
