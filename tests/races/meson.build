# Always compiled, so that it is linted; linked only under ThreadSanitizer.
glib_order = static_library(
  'glib-order',
  'glib-order.c',
  c_args: '-D_GNU_SOURCE',
  dependencies: gio,
)
race_finding = declare_dependency(link_whole: get_option('b_sanitize') == 'thread' ? glib_order : [])
