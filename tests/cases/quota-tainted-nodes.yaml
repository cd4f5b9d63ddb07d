apiVersion: v1
kind: Namespace
metadata: {name: borrower}
---
apiVersion: coloc.dev/v1alpha1
kind: ElasticQuota
metadata: {name: borrower}
spec: {namespaces: [borrower], min: {cpu: "4"}, max: {cpu: "8"}}
---
apiVersion: v1
kind: Namespace
metadata: {name: owner}
---
apiVersion: coloc.dev/v1alpha1
kind: ElasticQuota
metadata: {name: owner}
spec: {namespaces: [owner], min: {cpu: "4"}, max: {cpu: "8"}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: fill, namespace: borrower}
spec:
  replicas: 0
  selector: {matchLabels: {app: fill}}
  template:
    metadata: {labels: {app: fill, coloc.dev/preemptible: "true"}}
    spec:
      containers: [{name: main, image: box, resources: {requests: {cpu: "1"}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: owner}
spec:
  replicas: 0
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      containers: [{name: main, image: box, resources: {requests: {cpu: "1"}}}]
