# What each name in docs/reference.md means. reference.py fails if this file and the code disagree on the names.

# By heading, then by key. Defaults come from the code.
config:
  General:
    mode: >-
      `enforce`, or `observe` to [only report](install.md#observe-mode).
    leaderElection.leaseDuration: How long the next leader waits after a crash. From 1s to 1m.
    webhook.caLifetime: How long the webhooks' self-signed CA is valid. At least 30s.
    usage.interval: The time between readings of the metrics API.
    usage.window: How long a peak in usage holds batch capacity down.
    usage.staleAfter: The age at which a usage sample is ignored. It must be longer than `usage.interval`.
    usage.kubelet.enabled: >-
      Also reads [the kubelets](capacity.md#reading-the-kubelets) of nodes with batch pods. Switching it on takes a restart, which the chart does.
    usage.kubelet.interval: The time between readings of one kubelet. It grows where there would be more than 50 readings a second.
    usage.kubelet.timeout: How long one kubelet has to answer.
    usage.kubelet.caFile: A file with the CA that signs the kubelets' certificates; the cluster's CA, if unset.
    usage.kubelet.insecureTls: Skips that check, for self-signed kubelets. Whoever can pose as one then gets the controller's token.
  Chargeback:
    chargeback.maxNamespaces: How many namespaces have [series of their own](chargeback.md#cardinality). The rest are counted as `_other`.
    chargeback.zeroFor: How long a namespace's new series read 0, so that `increase()` sees all of their value. Keep it above the scrape interval.
    chargeback.keepFor: How long a namespace's series stay after their last change. At least twice `zeroFor`.
  Capacity:
    capacity.enabled: Whether capacity and admission run.
    capacity.cpuThreshold: The percentage of a node's CPU that system, services and batch requests may fill. Up to 1000. Unset, a node lends all idle CPU [until it is busy](capacity.md#busy-nodes), or up to 60 where `admission.isolation` is `capped`.
    capacity.memoryThreshold: The same for memory. Unset, a node [learns its margin](capacity.md#the-margin), or lends up to 65 where protection cannot evict.
    capacity.riseWithin: The time in which a learned margin expects a rise. A node remembers 24 such periods.
    capacity.warmUp: Under a learned margin, how long a new service counts with at least its memory request.
    capacity.cpuPolicy: >-
      [How services' CPU is counted](capacity.md#how-it-works): `usage`, `maxUsageRequest` or `request`.
    capacity.memoryPolicy: The same for memory.
    capacity.nodeSelector: >-
      The nodes that lend; all, if unset. Write `pool=spot`, `{pool: spot}`, or `matchLabels` and `matchExpressions`.
    capacity.settle: How long a node stays closed before its batch capacity is lowered.
    capacity.sparePodSlots: The percentage of a node's pod slots that is kept for services. A node with no more free than that is closed.
    capacity.vacateAfter: How long batch pods may go on working on a node that is [being vacated](autoscalers.md).
    capacity.neverVacate: >-
      Nodes that lend whatever an autoscaler makes of them: a list of selectors, each written like `capacity.nodeSelector`.
    capacity.pools: >-
      [Thresholds and a window for some of the nodes](capacity.md#settings).
    capacity.karpenter.enabled: >-
      Reads NodePools and NodeClaims where the cluster has them, for drift, trials and static pools. A change takes a restart, which the chart does.
    capacity.karpenter.atOnce: The most nodes that are vacated at once because they have drifted, or as a trial. A pool's disruption budgets may allow fewer.
    capacity.karpenter.patience: How long Karpenter has to take such a node, beyond `capacity.vacateAfter` and its pool's `consolidateAfter`.
    capacity.karpenter.backOff: How long a node that Karpenter did not take lends again. It doubles each time, up to 16 times this.
  Admission:
    admission.maxWait: How long work waits for idle capacity before it [falls back](fallback.md), when neither its pod nor its namespace says. `never` is for ever.
    admission.exclude: >-
      Pods that a namespace's label does not opt in: a list of selectors, each written like `capacity.nodeSelector`.
    admission.defaultRequests.cpu: The CPU request of a batch container that has neither request nor limit.
    admission.defaultRequests.memory: The same for memory.
    admission.cpuLimitFactor: A capped container with no CPU limit gets this many times its request.
    admission.isolation: How a batch pod is held back when neither it nor its namespace chooses. `yielding` or `capped`.
    admission.runtimeEnv: >-
      Whether a yielding container [is told its limits](admission.md#a-program-keeps-its-size) through `GOMAXPROCS` and the like.
      `auto` leaves out a container with `envFrom`.
  Protection:
    protection.enabled: Whether protection runs.
    protection.cpu.highMark: CPU pressure begins when non-batch usage reaches this percentage of the node's capacity.
    protection.cpu.lowMark: CPU pressure ends when non-batch usage has fallen to this percentage.
    protection.cpu.target: >-
      The percentage that non-batch usage and batch limits add up to under pressure. A lower one throttles harder.
    protection.cpu.rise: The most that the batch CPU budget grows for one sample, as a percentage of the node's capacity.
    protection.cpu.floor: The lowest limit that a container is throttled to. At least `10m`.
    protection.cpu.evictStarvedAfter: How long a busy pod may get less than half of its request before it is evicted.
    protection.cpu.evictUncutAfter: How long a pod that cannot be throttled may exceed its share before it is evicted.
    protection.cpu.sidecarFloor: The lowest limit that a pod's sidecars are throttled to, all together. At least `10m`.
    protection.memory.highMark: Evictions begin when the node's working set reaches this percentage of its capacity.
    protection.memory.lowMark: Memory pressure ends when the working set has fallen to this percentage. Evictions free no more than that takes. Unset, it is one below the high mark.
    protection.reopenAfter: How long a node stays closed after its pressure has ended.
    protection.evictionsPerMinute: The most pods that protection evicts in a minute, in the whole cluster, apart from those on nodes under memory pressure. With 0 it only throttles.
    protection.gracePeriod: >-
      How long a terminating pod counts as gone. After that, a batch pod that would be evicted for memory or I/O loses the rest of its own grace period.
    protection.honorBudgetsFor: How long a PodDisruptionBudget may delay an eviction by protection or a pause. After that, the pod is deleted in spite of it.
    protection.waiting.enabled: Whether protection acts on [services that wait](protection.md#services-that-wait). It needs `usage.kubelet`.
    protection.waiting.mark: How much more of the time, in percent, a service must wait than it usually does.
    protection.waiting.evictAfter: How long a service may go on waiting before a batch pod is evicted, and again before the next one.
  Quota:
    quota.enabled: Whether elastic quotas are enforced.
    quota.reclaimAfter: How long an entitled pod waits before borrowers are evicted for it, and how long a quota may be past its max.
    quota.recountEvery: The time between full recounts, which back up the running count.
    quota.pool: >-
      Amounts to share in place of the nodes' sum, such as `{cpu: 500}`, for clusters that autoscale.
    quota.readers: The groups that the chart lets read all ElasticQuotas. If it is not set, they are those of the chart value `readers`.
    quota.overtakeFor: How long smaller pods may pass a pod or gang that does not fit yet, before room is kept for it.
    quota.honorBudgetsFor: How long disruption budgets may delay a reclaim. After that, the borrowers are deleted in spite of them.
    quota.maxGracePeriod: The longest grace period that a pod gets when it is evicted for a quota.
  Migration:
    migration.enabled: Whether migrations run.
    migration.timeout: >-
      When a migration with no timeout of its own is rolled back. An evicted source's grace period is added, up to `maxTimeout`.
      A VM gets [more, by its size](virtual-machines.md#the-timeout).
    migration.maxTimeout: The longest timeout that a migration may ask for. A VM may add the time for its transfer.
    migration.maxPerNode: >-
      The most running migrations from one node, or to it by name. [Drains and other namespaces](drains.md#taking-turns) can pass it.
    migration.maxPerNamespace: >-
      The most running migrations in one namespace. A drain's are counted apart. A workload always moves one pod at a time.
    migration.maxLoan: >-
      The largest loan, such as `{cpu: "8", memory: 32Gi}`; no limit, if unset. `cpu` also covers `requests.cpu` and `limits.cpu`.
      `storage` and `persistentvolumeclaims` cover every key for claims.
    migration.maxOverrun: How far a larger replacement may leave usage above a quota, as a percentage of it. 0 refuses any overrun.
    migration.keepFinished: How long a finished Migration is kept before it is deleted. An eviction's is kept for at least 10 minutes.
    migration.placeholderImage: The image of placeholder pods. It only has to pass admission, since a placeholder need not start.
  Volume:
    volumes.enabled: Whether volumes grow.
    volumes.source: Where statistics come from, `prometheus` or `kubelet`. A change takes a restart, which the chart does.
    volumes.interval: The time between checks of all claims.
    volumes.staleAfter: The age at which a volume's statistics are ignored.
    volumes.cooldown: >-
      The least time between two expansions of a claim. Unset, it is 2m, which is how old a kubelet's statistics can be, but at
      most four intervals for a claim that has kept its `pre_capacity_bytes`.
    volumes.stallAfter: How long an expansion may wait before it is reported as stalled.
    volumes.timeout: How long Prometheus, or one kubelet, has to answer.
    volumes.prometheusUrl: The address of Prometheus. It may have a path prefix, but no credentials and no query.
    volumes.prometheusTenant: The tenant, sent as `X-Scope-OrgID`, for Mimir, Cortex and the like.
    volumes.prometheusTokenFile: A file with a bearer token. It needs an `https` URL, except on loopback. Like the other files, it is read on every check, so it can rotate.
    volumes.prometheusUser: The user for basic authentication, in place of a token.
    volumes.prometheusPasswordFile: A file with that user's password. It needs an `https` URL, except on loopback.
    volumes.prometheusCaFile: A file with the CA of Prometheus. It needs an `https` URL.
    volumes.prometheusCertFile: A PEM file with a client certificate. It needs an `https` URL.
    volumes.prometheusKeyFile: A PEM file with that certificate's key, not encrypted.
    volumes.prometheusMatchers: Labels that a series must have, with their exact values.
    volumes.kubeletCaFile: A file with the CA that signs the kubelets' certificates; the cluster's CA, if unset.
    volumes.kubeletInsecureTls: Skips that check, for self-signed kubelets. Whoever can pose as one then gets the controller's token.
    volumes.namespaces: The only namespaces whose claims coloc manages, whatever annotations and policies say; all, if unset.
    volumes.policies: >-
      [Settings for claims that you cannot annotate](volumes.md#policies).
    operatorAwareResizing.enabled: Whether coloc may grow a claim by patching its operator's resource.
    operatorAwareResizing.resourceClasses: >-
      [The fields that it may patch](volumes.md#growing-through-an-operator). The chart adds its `presets` to this list.

# By heading: name, what it is, who sets it, meaning.
names:
  Pods and namespaces:
    - [coloc.dev/class, label on a pod or namespace, you,
       "`batch` opts in. `service` on a pod opts out of its namespace's label. The webhook also labels each pod that it converts."]
    - [coloc.dev/isolation, annotation on a pod or namespace, you,
       "`capped` or `yielding`: [how a batch pod is held back](admission.md#capped-or-yielding). The webhook sets it on the pod to the mode that it applied."]
    - [coloc.dev/resources, annotation on a pod, "the webhook, or you",
       "A batch pod's real requests and limits, [as JSON](admission.md#how-a-pod-is-converted). Throttled limits are restored from it."]
    - [coloc.dev/resources-base, annotation on a pod template, "`annotate`",
       "What the containers themselves stated when `--requests` or `--limits` was given, so that [a later edit wins](admission.md#changing-a-pods-size)."]
    - [coloc.dev/runtime-env, annotation on a pod or namespace, you,
       "`auto`, `always` or `never`, in place of `admission.runtimeEnv`."]
    - [coloc.dev/max-wait, annotation on a pod or namespace, you,
       "A duration or `never`, in place of `admission.maxWait`. The webhook sets `never` on a pod that requests batch resources by itself."]
    - [coloc.dev/fallback, annotation on a pod, the webhook,
       "[Why the pod fell back](fallback.md#why-a-pod-fell-back)."]
    - [coloc.dev/falling-back, annotation on a pod, the controller, "Another pod is about to replace it. The value is the reason to fall back, `return`, or `again` after a pause."]
    - [coloc.dev/history, annotation on a pod, the webhook,
       "JSON. What happened to the pods that it replaces: `since`, `replaces`, `evictions`, `outgrew`, `switches` between batch and ordinary, and for a pod that fell back, `autoscaled` if an autoscaler was known and the `pauses` that it avoids."]
    - [coloc.dev/outgrew, annotation on a pod, the controller, "It is being evicted for passing its `memory-limit`, `memory-request` or `cpu-limit`."]
    - [coloc.dev/added, annotation on a Job, the webhook, "The fields that it [added to the Job](jobs.md), if any."]
    - [coloc.dev/promise, annotation on a pod, the webhook, "The node on which the pod was counted when it was created, and a random suffix."]
    - [coloc.dev/evicting, annotation on a pod, the controller,
       "Its Job's finalizer was taken off for an eviction. If the pod stays, the finalizer is put back."]
    - [coloc.dev/capped-by, annotation on a pod, the webhook,
       "What made the pod capped when it was to be yielding, such as `limitrange/minimum`."]
    - [coloc.dev/value-, start of an annotation on a pod, the webhook,
       "Holds the number that ends its name, for a downward API file that had a `resourceFieldRef`."]
    - [coloc.dev/preemptible, label on a pod, you,
       "`true` lets an ordinary pod borrow past its ElasticQuota's min, and be evicted when the lender needs the room."]
    - [coloc.dev/gang-size, annotation on a pod, you,
       "How many pods of one owner pass their ElasticQuota's gate together. `annotate --gang` sets it for a Job."]
    - [coloc.dev/gang, label on a pod, you, "Joins pods of several owners, or of none, into one gang within their namespace."]
    - [coloc.dev/quota, scheduling gate and annotation on a pod, the webhook,
       "Holds the pod until it fits in its ElasticQuota. The annotation is `gated`, and `admitted` once coloc has lifted the gate."]
    - [coloc.dev/migration, label and scheduling gate on a pod, the controller,
       "The label holds the UID of the Migration that the pod takes part in. The gate holds a replacement until its node is ready for it."]
    - [coloc.dev/migration-role, annotation on a pod, the controller,
       "The pod's part in a migration: `source`, `placeholder` or `replacement`."]
    - [coloc.dev/detached, annotation on a pod, the controller,
       "The `pod-template-hash` that the pod had before a surge detached it. A rollback puts it back."]
    - [coloc.dev/vm-evictable, "annotation on a VM's launcher pod", the controller,
       "`true` if an eviction stops the VM. [Only then](virtual-machines.md#evictions) can it be preemptible."]
    - [coloc.dev/migrating, label on a namespace, the controller,
       "Present while a migration runs there. The webhooks that steer pods and guard loans see no other namespace."]
    - [coloc.dev/migrate-on-eviction, label on a namespace, you,
       "`true` makes an eviction [wait for a copy of the pod](drains.md#migrate-on-eviction)."]
    - [coloc.dev/companion, label on a ResourceQuota, the controller,
       "Marks the quota that [holds batch requests](admission.md#limitranges-and-resourcequotas) to the amounts of the one that owns it."]
  Nodes:
    - [coloc.dev/batch-cpu, extended resource, the controller, "The CPU that batch pods may request on the node, in millicores."]
    - [coloc.dev/batch-memory, extended resource, the controller, "The memory that they may request, in bytes."]
    - [coloc.dev/cpu-threshold, annotation, you, "Overrides `capacity.cpuThreshold`. A number, with or without `%`."]
    - [coloc.dev/memory-threshold, annotation, you, "Overrides `capacity.memoryThreshold` in the same way."]
    - [coloc.dev/cpu-policy, annotation, you, "Overrides `capacity.cpuPolicy`."]
    - [coloc.dev/memory-policy, annotation, you, "Overrides `capacity.memoryPolicy`."]
    - [coloc.dev/advertised, annotation, "`kubectl coloc advertise`",
       'Fixed extended resources that the controller keeps in the status, such as `{"example.com/dongle": 4}`.']
    - [coloc.dev/lending, label, the controller, "`true` while the node takes new batch pods. Without it the node is closed."]
    - [coloc.dev/held, label, the controller, "`true` on a node that has services, or that `capacity.neverVacate` selects. Batch pods prefer such nodes."]
    - [coloc.dev/offer, annotation, the controller,
       "The amounts from which batch capacity was calculated, as JSON. An amount that is absent is 0."]
    - [coloc.dev/vacate, annotation, the controller,
       "JSON in Unix seconds: the `reason` for [vacating](autoscalers.md) and `since` when; a destination's `slots`; what has `blocked` its evictions; and `failures` and `retryAt` if Karpenter did not take the node."]
    - [coloc.dev/pressure, annotation, the controller,
       "Keeps the node closed. JSON in millicores, bytes and Unix seconds: `cpu` and `memory`, each with its usage and marks; `waiting`; `paused`; `calmSince`; and `stale`."]
    - [coloc.dev/protection, annotation, the controller,
       "JSON in the same units: the `pods` that are throttled or in trouble; the last ten `evicted`, for an hour, each with its `gang` if it has one; a `guaranteedNeighbour`; the number of `stacked` capped pods; the services' `psi`; and, when `observed`, the `pressure`."]
  ResourceQuotas and Migrations:
    - [coloc.dev/lend, label or annotation on a ResourceQuota, you, "`false` forbids loans to migrations."]
    - [coloc.dev/loans, annotation on a ResourceQuota, the controller,
       "The open loans, and the values of `spec.hard` to restore, [as JSON](migration.md#loans)."]
    - [coloc.dev/quota, label on a ResourceQuota, the controller, "Marks one that coloc manages, with the name of its ElasticQuota."]
    - [coloc.dev/cancel, annotation on a Migration, "you, or `migrate --cancel`", "`true` rolls the migration back."]
    - [coloc.dev/follows, annotation on a Migration, the controller,
       "The KubeVirt live migration, started by someone else, for which it borrows."]
    - [coloc.dev/eviction, annotation on a Migration, the controller, "The node from which someone is evicting its pod."]
    - [coloc.dev/from-node, annotation on a Migration, "`kubectl coloc migrate`", The node that is being emptied.]
    - [coloc.dev/migration, finalizer on a Migration, the controller, Keeps it until its loans are returned and its pods are restored.]
  PersistentVolumeClaims:
    - [resize.topolvm.io/enabled, "annotation, also on a StorageClass", you, "`\"true\"` lets the claim grow. The claim's value wins."]
    - [resize.topolvm.io/storage_limit, annotation, you, "Required. The claim never grows past this size, nor past the limit of its policy. `0` switches growth off."]
    - [resize.topolvm.io/threshold, annotation, you,
       "The claim grows when less than this is free: a quantity, or a percentage of the filesystem's size. The default is `10%`, or that of its resource class."]
    - [resize.topolvm.io/inodes-threshold, annotation, you, "The same for inodes: a number or a percentage. The default is `10%`."]
    - [resize.topolvm.io/increase, annotation, you,
       "How much it grows at a time: a quantity, or up to `100%` of the claim's capacity. The default is `10%`."]
    - [resize.topolvm.io/target-resource-class, annotation, you, "Grow through an operator, by patching the field that this resource class names."]
    - [resize.topolvm.io/target-resource-name, annotation, you, "The operator's resource, in the claim's namespace. The class needs it."]
    - [resize.topolvm.io/target-filter-value, annotation, you, "Fills the `?` in the class's path."]
    - [resize.topolvm.io/initial-resize-group-by, annotation, you,
       "The key of a label. The claim is [created as large as the largest](volumes.md#starting-at-the-size-of-a-group) with the same value."]
    - [resize.topolvm.io/pre_capacity_bytes, annotation, the controller,
       "The filesystem's size at the last expansion. The claim does not grow again until the filesystem has grown."]
    - [coloc.dev/bytes-before, annotation, the controller,
       "The used plus free bytes, and the claim's capacity, at the last expansion. It is removed once [the statistics have followed](volumes.md#which-statistics-count)."]
    - [coloc.dev/inodes-before, annotation, the controller,
       "The free and total inodes at the last expansion, which show [whether growth brings any](volumes.md#where-growth-cannot-help)."]
    - [coloc.dev/resized-at, annotation, the controller, The time of the last expansion.]
    - [coloc.dev/resized-to, annotation, the controller, The size that the last expansion asked for.]
  The controller's own objects:
    - [coloc.dev/version, annotation on the Lease, the controller, "The leader's version, for the plugin."]
    - [coloc.dev/mode, annotation on the Lease, the controller, "The leader's mode, for the plugin."]
    - [coloc.dev/capabilities, annotation on its pods, the chart, "The capabilities that are on, so that a change replaces the pods."]
    - [coloc.dev/volume-source, annotation on its pods, the chart, "`volumes.source`, for the same reason."]
    - [coloc.dev/usage-source, annotation on its pods, the chart, "`kubelet` with `usage.kubelet.enabled`, for the same reason."]
    - [coloc.dev/autoscaler, annotation on its pods, the chart, "`karpenter` with `capacity.karpenter.enabled`, for the same reason."]

# By heading, then by name. Types and labels come from the code.
metrics:
  Controller:
    coloc_build_info: Always 1. The label has the running version.
    coloc_leader: 1 on the replica that leads.
    coloc_config_valid: 0 while the config file is rejected.
    coloc_cache_objects: The number of cached objects of a kind.
    coloc_cache_current: 0 while the watch of a kind is failing.
    coloc_queue_depth: The keys that wait for a worker, or for the time of their next run.
    coloc_reconciles_total: Runs of a reconciler. `result` is `ok`, `conflict` or `error`.
    coloc_reconcile_seconds: How long those runs take.
    coloc_webhook_seconds: How long admission reviews take. `result` is `allowed`, `changed`, `refused` or `error`.
    coloc_webhook_ca_expiry_timestamp_seconds: When the webhooks' CA expires.
    coloc_usage_read_timestamp_seconds: When the metrics API last answered for both nodes and pods.
  Capacity and protection:
    coloc_kubelet_reads_total: Readings of a kubelet's summary, with `usage.kubelet`. `result` is `ok` or `failed`.
    coloc_node_batch: A node's batch capacity, in millicores or bytes. `figure` is `reclaimable`, `published` or `allocated`.
    coloc_pods_converted_total: Pods that the webhook made batch.
    coloc_pods_fallen_back_total: Pods that the webhook left ordinary, by the value of their `coloc.dev/fallback`.
    coloc_vacating_nodes: Nodes with a `reason` in `coloc.dev/vacate`.
    coloc_vacate_evictions_total: Batch pods evicted from those nodes.
    coloc_node_pressure: 1 while the node is under pressure for this `resource`, which is `cpu`, `memory`, or `waiting` for a service that waits.
    coloc_throttled_pods: Batch pods that are held below their own CPU limit.
    coloc_resizes_total: Changes of batch pods' CPU limits. `result` is `throttled`, `restored`, `refused` or `observed`.
    coloc_protection_evictions_total: >-
      Evictions of batch pods, by [cause](protection.md#evictions). `result` is `evicted`, `blocked` or `observed`.
  Chargeback:
    coloc_batch_cpu_seconds_total: >-
      Core-seconds of placed batch pods. `figure` is `requested`, `used`, or [a part of `requested`](chargeback.md#what-is-counted): `unmeasured`, `alone` or `evicted`.
      This and the next five are counted by the leader.
    coloc_batch_memory_byte_seconds_total: The same for memory, in byte-seconds.
    coloc_batch_waiting_seconds_total: The time that batch pods spent unplaced. `reason` is `gated` behind a scheduling gate, and otherwise `no-node`.
    coloc_batch_pods_total: Batch pods. `event` is `created` or `placed`.
    coloc_evictions_total: >-
      Pods that coloc evicted, batch or not. `cause` is [one of protection's](protection.md#evictions), `vacated`, `quota-reclaim` or `migration`.
    coloc_fallbacks_total: Pods that opted in and were created ordinary, by the value of their `coloc.dev/fallback`.
    coloc_batch_longest_wait_seconds: The age of the oldest unplaced batch pod, `gated` or with `no-node`. Only the leader has it, and only while one waits.
  Quota:
    coloc_quota_min: An ElasticQuota's guarantee. This and the next five are in millicores, bytes or units, and come from the leader.
    coloc_quota_max: Its cap.
    coloc_quota_used: What its pods past the gate request.
    coloc_quota_demand: What all its pods request, waiting ones included, up to max.
    coloc_quota_entitled: What it may use now.
    coloc_quota_borrowed: What it uses beyond its min.
    coloc_quota_waiting_pods: Its pods behind the gate.
    coloc_quota_condition: 1 while this condition of the quota is true.
    coloc_quota_released_total: Pods whose gate was lifted.
    coloc_quota_evictions_total: The quota's pods that were evicted to return what it had borrowed, for its more urgent work, or to end an overrun.
    coloc_quota_refused_total: Requests that were refused because they would have bypassed the gate, such as a resize that does not fit.
  Migration:
    coloc_migrations: Migrations that are Pending or Running now.
    coloc_migrations_ended_total: Migrations that have ended, by their final phase.
    coloc_migration_seconds: The time from a migration's start to its end.
    coloc_quotas_lending: ResourceQuotas with an open loan.
    coloc_loan_open: 1 for each of those. `ColocLoanOpen` [alerts](install.md#alerts) on one that stays.
    coloc_lent_room_refusals_total: Other pods and claims that were refused because they would have used a migration's loan.
  Volume:
    coloc_volumes: Managed claims, by [state](volumes.md#states).
    coloc_volume_blocked: 1 while a claim is in a state that needs a person. Alert on this.
    coloc_volume_resizes_total: Expansions that coloc asked for. `method` is `direct` or `operator`.
    coloc_volume_statistics_failures_total: Failed reads of statistics. Alert on this too, since an unmeasured claim does not grow.
    pvcautoresizer_success_resize_total: Expansions that coloc asked for, directly or through an operator.
    pvcautoresizer_failed_resize_total: Checks of a claim that ended in a state that needs a person, other than `LimitReached` and `Stalled`.
    pvcautoresizer_limit_reached_total: Checks that found a measured claim at its limit, even if it is not low.
    pvcautoresizer_loop_seconds_total: The time spent checking claims.
    pvcautoresizer_metrics_client_fail_total: The sum of `coloc_volume_statistics_failures_total`.
    pvcautoresizer_kubernetes_client_fail_total: Reads of a target, and patches of a claim or target, that failed.
    pvcautoresizer_cr_patch_success_total: Patches of an operator's resource.
    pvcautoresizer_cr_patch_failed_total: Checks of a claim that ended in `ResizeCRFailed`.

# By heading: reason, type, the object that it is on, meaning.
events:
  Controller:
    - [InvalidConfig, Warning, ConfigMap, The config was rejected. The last good one stays in force.]
    - [TooLarge, Warning, "any object of a tenant", "The controller [holds only a part of it](security.md#large-objects)."]
  Capacity and protection:
    - [NoUsage, Warning, Node,
       "There is no fresh usage, so the node lends nothing. Under pressure, limits also stay as they are and no pod is evicted."]
    - [InvalidAnnotation, Warning, Node, "A threshold or policy cannot be read, so the node lends nothing; or `coloc.dev/advertised` cannot be read."]
    - [InvalidAnnotation, Warning, Pod, "A batch pod's `coloc.dev/resources` cannot be read, so its CPU limit is left alone."]
    - [BatchCPUPressure, Warning, Node, Non-batch CPU usage reached the high mark. The node is closed and capped pods are throttled.]
    - [BatchMemoryPressure, Warning, Node, Memory usage reached the high mark. The node is closed and batch pods are evicted.]
    - [BatchServiceWaiting, Warning, Node, "A service waits for CPU, memory or I/O, and batch work may be why. The node is closed."]
    - [BatchPaused, Warning, Node, A pause covers the node. It is closed and capped pods are throttled to the floor.]
    - [NoKubeletUsage, Warning, Node, "Its kubelet cannot be read, so the node goes by the metrics API, and has no PSI."]
    - [BatchPressureEnded, Normal, Node, "The node has stayed calm for `protection.reopenAfter`, or its pause has ended. It can lend again."]
    - [Throttled, Normal, Pod, Its CPU limit was set below its own. The message has the new limit and the node's usage.]
    - [LimitRestored, Normal, Pod, Its CPU limit was set to the one in its annotation.]
    - [CannotThrottle, Warning, Pod, "It should be throttled and cannot be, for instance because a resize would restart it."]
    - [ResizeRefused, Warning, Pod, The API server refused a change of its CPU limit.]
    - [Evicted, Warning, Pod, "Protection evicted it, or ended its grace period. The message has the cause and the numbers."]
    - [EvictionBlocked, Warning, Pod, "It should be evicted, but a disruption budget, `protection.evictionsPerMinute` or a failing watch of pods prevents it."]
    - [WouldResize, Normal, Pod, "In observe mode: its CPU limit would have been changed."]
    - [WouldEvict, Normal, Pod, "In observe mode: it would have been evicted."]
  Admission, fallback and autoscalers:
    - [PodEvicted, Normal, Job, "coloc evicted one of its pods, for any reason. The message says whether that counts against `backoffLimit`."]
    - [FallingBack, Normal, Pod, "It is removed so that an ordinary pod can replace it. The message says why."]
    - [Returning, Normal, Pod, "It fell back and has not started, and is removed so that a batch pod can replace it. Or a pause has ended, whose nodes it had to avoid."]
    - [FallbackBlocked, Warning, Pod, "It should fall back, but an ordinary pod could not start either, or it cannot be removed. It goes on waiting."]
    - [NoCompanion, Warning, ResourceQuota, "Its companion cannot be written, so pods that opt in stay ordinary in that namespace."]
    - [Vacating, Normal, Node, The node is closed so that an autoscaler can remove it. The message says why.]
    - [Vacated, Normal, Pod, It was evicted so that an autoscaler can remove its node.]
    - [VacateBlocked, Warning, Node, "A disruption budget, or a pod that may not be evicted, keeps the node. The message says which."]
    - [VacateEnded, Normal, Node, "Karpenter has not taken it in time, so it lends again."]
  Quota:
    - [QuotaReclaimed, Warning, Pod, "It was evicted because its quota had borrowed room, had more urgent work, or was past its max."]
    - [WouldReclaim, Normal, Pod, "In observe mode: it would have been evicted for that reason."]
    - [Reclaiming, Normal, Pod, Borrowers were evicted to make room for this waiting pod.]
    - [WaitingForQuota, Normal, Pod, "It has stayed at the gate for a second or two. The message says why, and a new cause gives a new Event."]
    - [DisplacingPaused, Warning, Pod, "Its workload displaced its team's pods and was then evicted itself. The message says until when it displaces none."]
    - [GateMissedAgain, Warning, Pod, "It replaces a pod that was over its quota's bounds, and the webhook did not see it either. Evictions for that bound pause."]
    - [ReclaimBlocked, Warning, Pod, "Only pods under a disruption budget could make room for it. The message names the budget."]
    - [BudgetWillBeOverridden, Warning, Pod, "Its quota has to give up its room. The message says from when its PodDisruptionBudget no longer protects it."]
    - [GangCannotStart, Warning, Pod, "Its gang is too large for the nodes that it can use, or has no valid size."]
    - [QuotaTooSmall, Warning, Pod, "It can never start: it is larger than a max, or than the min that it has to stay within."]
    - [ClaimMissing, Warning, Pod, "It stays gated until a ResourceClaim or template that it names exists, since its devices cannot be counted."]
    - [ClaimOutgrewQuota, Warning, Pod,
       "It was deleted: after it was admitted, its claim or template was replaced by one that passes a max, or the min that it has to stay within."]
    - [UnknownDeviceSelector, Warning, ElasticQuota,
       "coloc does not understand the CEL selector of a DeviceClass that the quota names. Its claims count, but its devices are not in the pool."]
    - [CountsNotEnforced, Warning, ElasticQuota,
       "Someone else's ResourceQuota is named `coloc-quota`, so object counts and storage are not capped in that namespace."]
    - [Cycle, Warning, ElasticQuota,
       "`Valid` is false: its parent leads back to it. It is treated as a top-level quota with its limits and no guarantee."]
    - [ParentMissing, Warning, ElasticQuota, "`Valid` is false: its parent does not exist. The effect is the same."]
    - [ParentHasNamespaces, Warning, ElasticQuota, "`Valid` is false: its parent lists or selects namespaces, which only a leaf may. The effect is the same."]
    - [NamespaceTaken, Warning, ElasticQuota, "`Valid` is false: an older quota lists one of its namespaces, and keeps it."]
    - [SystemNamespace, Warning, ElasticQuota, "`Valid` is false: it lists one of OpenShift's namespaces, which is left out."]
    - [InvalidSelector, Warning, ElasticQuota, "`Valid` is false: its `namespaceSelector` is empty, or has a key or value that no label can have. It selects nothing."]
    - [InvalidAmount, Warning, ElasticQuota, "`Valid` is false: an amount cannot be read, or a resource is named twice. That entry is ignored."]
    - [MinAboveMax, Warning, ElasticQuota, "`Valid` is false: a min is above its max, and is lowered to it."]
    - [UnknownResource, Warning, ElasticQuota,
       "`Valid` is false: a quota cannot hold that resource, and the entry is ignored. Or `ResourcesAvailable` is false: no node has the resource, or the cluster has no such kind."]
    - [MinScaledDown, Warning, ElasticQuota, "`MinGuaranteed` is false: the mins add up to more than there is, and are scaled down."]
    - [MinOutOfReach, Warning, ElasticQuota,
       "`MinGuaranteed` is false: taints or selectors keep its unschedulable pods to nodes that have less than its min."]
    - [MinFull, Warning, ElasticQuota, "`RoomForRollout` is false: one more copy of its largest pod that is not preemptible would wait."]
  Migration:
    - [Started, Normal, Migration, It has passed its checks and begun. The message names the strategy.]
    - [QuotaLent, Normal, Migration, A ResourceQuota was raised for it.]
    - [QuotaReturned, Normal, Migration, "Its loan, or the storage in it, was returned."]
    - [QuotaOverrun, Warning, Migration, The new pod is larger and leaves usage above a quota. The message gives the value to raise it to.]
    - [Misplaced, Warning, Migration, "A surge's replacement was not steered to the right node and was deleted. The next one is steered."]
    - [Succeeded, Normal, Migration, The pod or VM has moved.]
    - [Failed, Warning, Migration, "It was refused, or was rolled back. `status.reason` says why."]
    - [Cancelled, Normal, Migration, It was cancelled and rolled back.]
    - [NotMigrated, Warning, Pod, "Its namespace asks for migration on eviction, but its eviction does not wait. The message says why."]
    - [QuotaReturned, Normal, ResourceQuota, "A loan was closed because its migration no longer runs, or because someone overwrote the raised value."]
    - [InvalidAnnotation, Warning, ResourceQuota, "Its `coloc.dev/loans` cannot be read, so it cannot lend or be restored."]
    - [NotLent, Normal, VirtualMachineInstanceMigration, "A quota blocks it, but a tenant could have caused it, and its node is not being drained."]
    - [WouldLend, Normal, VirtualMachineInstanceMigration, "In observe mode: a quota blocks it, and coloc would have lent the room."]
  Volume:
    - [Resized, Normal, claim, Its storage request was raised.]
    - [ResizedCR, Normal, claim, The size in its operator's resource was raised.]
    - [WouldResize, Normal, claim, "In observe mode: it would have grown."]
    - [ResizeStalled, Warning, claim,
       "State `Stalled`: it has waited `volumes.stallAfter` for its operator, its driver or its filesystem to grow, or its statistics [do not add up](volumes.md#which-statistics-count)."]
    - [ResizeFailed, Warning, claim, "State `Failed`: the driver reports an error, or the API server refused the patch."]
    - [ResizeLimitReached, Warning, claim, "State `LimitReached`: it is low on space, and at its limit."]
    - [ResizeUnsupported, Warning, claim, "State `NotExpandable`: it is low, and its StorageClass does not allow expansion, or [growth cannot help](volumes.md#where-growth-cannot-help)."]
    - [ResizeQuotaExceeded, Warning, claim, "State `QuotaExceeded`: it is low, and a ResourceQuota has no room for the whole step."]
    - [InvalidAnnotation, Warning, claim, "State `InvalidAnnotation`: an annotation cannot be read, or `enabled` has no limit beside it."]
    - [ResizeCRInvalidConfig, Warning, claim,
       "State `InvalidTarget`: `unknown resource class \"foo\"`, `resource classes not configured`, or a missing class, target name or filter value."]
    - [ResizeCRFailed, Warning, claim,
       "State `TargetFailed`: it is low, and its operator's resource cannot be patched: `insufficient permissions to patch CR`, `target CR not found`, the path matches nothing or several things, or the operator refused."]
