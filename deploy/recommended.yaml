# The values to install with: helm install coloc deploy/chart -f deploy/recommended.yaml ...
# The chart's own defaults are those of the first release, so that an upgrade changes no pod's mode.
admission:
  # All yielding pods together compete with services as one, at the lowest CPU weight. See docs/latency.md.
  isolation: yielding
capacity:
  # Yielding pods give way at once when a service needs CPU, so none has to be kept idle.
  cpuThreshold: 100
