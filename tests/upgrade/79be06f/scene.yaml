# Recorded by `python -m tests.upgrade.record 79be06f`.
recordedAt: 1798217153
namespaces:
  protection: test-2
  quota: team-1
  migration: test-3
  volumes: test-5
