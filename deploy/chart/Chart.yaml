apiVersion: v2
name: coloc
description: Run batch work on the capacity that services reserve and leave idle
type: application
version: 0.2.0
appVersion: 0.2.0
# Without the -0, a version such as v1.33.4-gke.100 would be refused as a pre-release.
kubeVersion: ">=1.33.0-0"
keywords: [batch, colocation, overcommit, quota]
