apiVersion: v1
kind: Pod
metadata:
  name: sized-by-env
  labels: {coloc.dev/class: batch}
  annotations: {coloc.dev/isolation: yielding}
spec:
  containers:
    - name: main
      image: box
      resources: {requests: {cpu: "2", memory: 256Mi}, limits: {memory: 512Mi}}
      env:
        - {name: WORKERS, valueFrom: {resourceFieldRef: {resource: requests.cpu}}}
        - {name: HEAP_BYTES, valueFrom: {resourceFieldRef: {resource: limits.memory}}}
