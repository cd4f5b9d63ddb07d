# Recorded by `python -m tests.upgrade.record 189bc20`.
recordedAt: 1798785328
namespaces:
  pause: test-7
  gang: team-2
  fallback: test-10
  vacating: test-12
  eviction: test-15
  sized_template: test-16
  protection: test-2
  quota: team-1
  migration: test-3
  volumes: test-5
