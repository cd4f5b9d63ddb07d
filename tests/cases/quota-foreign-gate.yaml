apiVersion: v1
kind: Namespace
metadata: {name: queued}
---
apiVersion: coloc.dev/v1alpha1
kind: ElasticQuota
metadata: {name: queued}
spec: {namespaces: [queued], min: {cpu: "4"}, max: {cpu: "8"}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: later, namespace: queued}
spec:
  replicas: 0
  selector: {matchLabels: {app: later}}
  template:
    metadata: {labels: {app: later, coloc.dev/preemptible: "true"}}
    spec:
      containers: [{name: main, image: box, resources: {requests: {cpu: "2"}}}]
      schedulingGates: [{name: example.com/queue}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: now, namespace: queued}
spec:
  replicas: 0
  selector: {matchLabels: {app: now}}
  template:
    metadata: {labels: {app: now, coloc.dev/preemptible: "true"}}
    spec:
      containers: [{name: main, image: box, resources: {requests: {cpu: "1"}}}]
