# Large worlds, edits and timing.
benchmarking = declare_dependency(
  link_with: static_library(
    'benchmarking',
    ['generate.c', 'measure.c', 'random-edit.c'],
    dependencies: support,
  ),
  dependencies: support,
)

# Each name is a program, built from bench-<name>.c and what is listed beside it.
benchmarks = {
  'atlas': [],
  'edits': [],
  'engines': [],
  'graph': [],
  'growth': [],
  'questions': [],
  'walks': declare_dependency(sources: 'heap-flood.c'),
}
igraph = dependency('igraph', version: '>= 0.10', include_type: 'system', required: false)
if igraph.found()
  benchmarks += {
    'tables': declare_dependency(
      sources: 'igraph-rival.c',
      compile_args: '-D_GNU_SOURCE', # to keep a process on one core
      dependencies: igraph,
    ),
  }
endif

foreach name, rival : benchmarks
  benchmark(
    name,
    executable('bench-' + name, 'bench-' + name + '.c', dependencies: [benchmarking, rival]),
    env: {'GIO_USE_VFS': 'local', 'LC_ALL': 'C.UTF-8'},
    depends: [cli, layout_child],
    timeout: 900,
    verbose: true,
  )
endforeach

if gui
  benchmark(
    'window',
    with_display,
    args: executable(
      'bench-window',
      'bench-window.c',
      link_with: driver,
      dependencies: [benchmarking, driver_uses],
    ),
    env: window_env + {'G_DEBUG': '', 'G_SLICE': ''},
    depends: [editor, layout_child],
    timeout: 900,
    verbose: true,
  )
endif
