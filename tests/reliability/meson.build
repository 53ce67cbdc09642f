reliability_options = test_options + {'env': test_env, 'depends': [cli], 'timeout': 1800}
saving = executable('reliability-saving', 'test-saving.c', dependencies: support)
test('saving', saving, suite: ['core', 'reliability'], kwargs: reliability_options)
test(
  'many-kills',
  saving,
  suite: 'slow',
  kwargs: reliability_options + {'args': ['--tap', '-m', 'slow', '-p', '/saving/killed']},
)

# Sanitizers need far more address space than these tests allow.
if get_option('b_sanitize') == 'none'
  foreach name, suite : {'past-limits': ['reliability'], 'largest': ['slow']}
    test(
      name,
      executable('reliability-' + name, 'test-' + name + '.c', 'bulk.c', dependencies: support),
      suite: suite,
      kwargs: reliability_options,
    )
  endforeach
endif

add_test_setup('usual', exclude_suites: 'slow', is_default: true)
