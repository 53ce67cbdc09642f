# Large worlds and timing, which need no igraph.
benchmarking = declare_dependency(
  link_with: static_library('benchmarking', ['generate.c', 'measure.c'], dependencies: support),
  dependencies: support,
)

igraph = dependency('igraph', version: '>= 0.10', include_type: 'system', required: false)
if not igraph.found()
  subdir_done()
endif

foreach name : ['tables', 'walks']
  benchmark(
    name,
    executable(
      'bench-' + name,
      ['bench-' + name + '.c', 'rivals.c'],
      c_args: '-D_GNU_SOURCE', # to keep a process on one core
      dependencies: [benchmarking, igraph],
    ),
    env: {'GIO_USE_VFS': 'local', 'LC_ALL': 'C.UTF-8'},
    depends: cli,
    timeout: 900,
    verbose: true,
  )
endforeach
