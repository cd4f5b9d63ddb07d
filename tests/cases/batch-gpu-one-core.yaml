apiVersion: v1
kind: Pod
metadata: {name: train, labels: {coloc.dev/class: batch}}
spec:
  containers: [{name: main, image: box, resources: {limits: {nvidia.com/gpu: 8}}}]
