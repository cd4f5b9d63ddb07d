# Recorded by `python -m tests.upgrade.record 189bc20`.
leaderElection:
  leaseDuration: 6s
usage:
  interval: 200ms
  window: 1s
  staleAfter: 30s
capacity:
  settle: 200ms
protection:
  cpu:
    highMark: 60
    lowMark: 50
    target: 80
volumes:
  interval: 200ms
  cooldown: '0'
