groups:
  - name: coloc
    rules:
      - alert: ColocNoLeader
        expr: absent(coloc_leader == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No coloc controller leads. Services are not protected from batch pods, and gated pods wait.
          description: Run `kubectl coloc doctor`.
      - alert: ColocUsageStale
        expr: time() - coloc_usage_read_timestamp_seconds > 180 and on (instance) coloc_leader == 1
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: The metrics API does not answer, so coloc lends nothing and takes nothing back.
          description: Run `kubectl top nodes`, and look at metrics-server.
      - alert: ColocConfigRejected
        expr: coloc_config_valid == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The config was rejected. The last good one stays, but a new pod cannot start.
          description: Run `kubectl coloc doctor` for the key at fault.
      - alert: ColocWatchFailing
        expr: coloc_cache_current == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: coloc cannot watch {{ $labels.kind }}.
          description: Run `kubectl coloc doctor`, and read the controller's log.
      - alert: ColocReconcilesFailing
        expr: >-
          sum by (reconciler) (rate(coloc_reconciles_total{result="error"}[10m]))
          / sum by (reconciler) (rate(coloc_reconciles_total[10m])) > 0.5
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Most reconciles of {{ $labels.reconciler }} fail.
          description: Read the controller's log.
      - alert: ColocWebhookFailing
        expr: sum by (path) (rate(coloc_webhook_seconds_count{result="error"}[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: The webhook {{ $labels.path }} fails, so pods slip past it.
          description: Read the controller's log.
      - alert: ColocVolumeBlocked
        expr: coloc_volume_blocked == 1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: pvc/{{ $labels.persistentvolumeclaim }} in {{ $labels.namespace }} cannot grow ({{ $labels.state }}).
          description: Run `kubectl coloc explain -n {{ $labels.namespace }} pvc/{{ $labels.persistentvolumeclaim }}`.
      - alert: ColocVolumeStatisticsFailing
        expr: rate(coloc_volume_statistics_failures_total[5m]) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: coloc cannot read how full volumes are, and grows none that it cannot measure.
          description: Read the controller's log.
      - alert: ColocVolumesUnmeasured
        expr: >-
          coloc_volumes{state="Unknown"} > 0
          unless on (instance) coloc_volumes{state!~"Unknown|Inactive|Invalid.*"} > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: coloc has statistics for none of the claims that it manages.
          description: See that Prometheus scrapes the kubelets, and that volumes.prometheusMatchers selects this cluster.
      - alert: ColocPodsWaitingLong
        expr: max by (namespace, reason) (coloc_batch_longest_wait_seconds) > 3600
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A batch pod in {{ $labels.namespace }} has waited for over an hour ({{ $labels.reason }}).
          description: Run `kubectl coloc status -n {{ $labels.namespace }}` for the cause.
      # One burst leaves the window before `for` ends, and a few evictions among many pods are the price of idle capacity.
      - alert: ColocEvictionsRepeating
        expr: >-
          sum by (namespace) (increase(coloc_evictions_total{cause!~"paused|migration"}[10m]))
          > 0.1 * sum by (namespace) (increase(coloc_batch_pods_total{event="placed"}[10m]))
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: coloc has kept evicting pods in {{ $labels.namespace }} for half an hour, so their work is being lost.
          description: Run `kubectl coloc status -n {{ $labels.namespace }}`, and see `coloc_evictions_total` for the cause.
      # Twice the default of migration.maxTimeout.
      - alert: ColocLoanOpen
        expr: max by (namespace, resourcequota) (coloc_loan_open) == 1
        for: 2h
        labels: {severity: warning}
        annotations:
          summary: resourcequota/{{ $labels.resourcequota }} in {{ $labels.namespace }} has been raised for a migration for two hours.
          description: Run `kubectl coloc explain namespace/{{ $labels.namespace }}`.
