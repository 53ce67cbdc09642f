checks_uses = [routes]
checks_library = static_library(
  'checks',
  [
    'analysis.c',
    'arrivals.c',
    'bottlenecks.c',
    'cells.c',
    'check.c',
    'difference-routes.c',
    'difference.c',
    'finding.c',
    'legacy.c',
    'links.c',
    'members.c',
    'reach.c',
    'records.c',
    'repair.c',
    'rules.c',
    'span.c',
  'wide-doors.c',
  ],
  dependencies: checks_uses,
  kwargs: layer,
)
checks = declare_dependency(link_with: checks_library, dependencies: checks_uses)
