# Steps that run in turn: one carries the request, and the others state 0 under the same limit.
apiVersion: v1
kind: Pod
metadata: {name: build, labels: {coloc.dev/class: batch, tekton.dev/taskRun: build}}
spec:
  restartPolicy: Never
  containers:
    - {name: step-fetch, image: box, resources: {requests: {cpu: "0", memory: "0"}, limits: {cpu: "4", memory: 8Gi}}}
    - {name: step-build, image: box, resources: {requests: {cpu: "4", memory: 8Gi}, limits: {cpu: "4", memory: 8Gi}}}
    - {name: step-push, image: box, resources: {requests: {cpu: "0", memory: "0"}, limits: {cpu: "4", memory: 8Gi}}}
