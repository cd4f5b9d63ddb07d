{{- if .Values.migration.enabled }}
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: migrations.coloc.dev
  annotations:
    helm.sh/resource-policy: keep
  {{- include "coloc.labels" . | nindent 2 }}
spec:
  group: coloc.dev
  scope: Namespaced
  names: {kind: Migration, plural: migrations, singular: migration, categories: [coloc]}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources: {status: {}}
      additionalPrinterColumns:
        - {name: Subject, type: string, jsonPath: .spec.subject.name}
        - {name: Strategy, type: string, jsonPath: .status.strategy}
        - {name: From, type: string, jsonPath: .status.source.node}
        - {name: To, type: string, jsonPath: .status.replacement.node}
        - {name: Phase, type: string, jsonPath: .status.phase}
        - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
        - {name: Message, type: string, jsonPath: .status.message, priority: 1}
      schema:
        openAPIV3Schema:
          description: Moves one pod or VM to another node. To cancel it, delete it or annotate it coloc.dev/cancel=true.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [subject]
              x-kubernetes-validations:
                - {rule: self == oldSelf, message: a Migration's spec is immutable}
              properties:
                subject:
                  description: What to move, in the Migration's own namespace.
                  type: object
                  required: [kind, name]
                  properties:
                    kind: {type: string, enum: [Pod, VirtualMachineInstance]}
                    name: {type: string, maxLength: 253, pattern: '^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$'}
                targetNode:
                  description: Where to. Without it, any other node.
                  type: string
                  maxLength: 253
                  pattern: '^([a-z0-9]([-a-z0-9.]*[a-z0-9])?)?$'
                timeout:
                  description: How long it may run before it is rolled back, like 90s or 1h30m.
                  type: string
                  pattern: '^([0-9]{1,9}(\.[0-9]{1,9})?(ms|s|m|h)){1,4}$'
                borrow:
                  description: Whether the move may pass the namespace's quotas. By default, only an admin's may.
                  type: boolean
            status:
              type: object
              properties:
                phase: {type: string, enum: [Pending, Running, Succeeded, Failed, Cancelled]}
                step: {type: string, description: "While Running: Preparing, Reserving, Replacing, Evicting or Ending."}
                outcome: {type: string, description: "While Ending: the phase that comes next."}
                reason: {type: string}
                message: {type: string}
                strategy: {type: string, description: "surge, reserve or live."}
                startTime: {type: string, format: date-time}
                deadline: {type: string, format: date-time}
                completionTime: {type: string, format: date-time}
                {{- range list "source" "replacement" }}
                {{ . }}:
                  type: object
                  properties: {name: {type: string}, uid: {type: string}, node: {type: string}}
                {{- end }}
                reservedNode: {type: string, description: Where the placeholder held room.}
                owner:
                  description: What creates the replacement.
                  type: object
                  properties:
                    apiVersion: {type: string}
                    kind: {type: string}
                    name: {type: string}
                    uid: {type: string}
                    controller: {type: boolean}
                replicas: {type: integer, description: The owner's replicas at the start.}
                newestSiblings:
                  description: The owner's youngest pods before the move. A younger one is the replacement.
                  type: object
                  properties:
                    created: {type: string, format: date-time}
                    uids: {type: array, items: {type: string}}
                graceSeconds: {type: integer, description: "The source's termination grace period, up to maxTimeout."}
                liveMigration: {type: string, description: The VirtualMachineInstanceMigration.}
                {{- range list "sourceSize" "targetSize" }}
                {{ . }}:
                  description: What this copy counts for in a quota, in millicores, bytes or units.
                  type: object
                  additionalProperties: {type: integer}
                {{- end }}
                claimSize:
                  description: What a VM's second state claim counts for in a quota, if it needs one.
                  type: object
                  additionalProperties: {type: integer}
                newClaim: {type: string, description: "That claim, once KubeVirt has created it."}
                enlarged: {type: boolean, description: "The workload itself asks for more now, so growth is not lent."}
                quotas: {type: array, items: {type: string}, description: The ResourceQuotas that count the new copy.}
                loans:
                  description: What was borrowed. The condition QuotaLent says whether it is still out.
                  type: array
                  items:
                    type: object
                    properties:
                      quota: {type: string}
                      amounts: {type: object, additionalProperties: {type: string}}
                warnings: {type: array, items: {type: string}}
                conditions:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [type]
                  items:
                    type: object
                    required: [type, status]
                    properties:
                      type: {type: string}
                      status: {type: string}
                      reason: {type: string}
                      message: {type: string}
                      lastTransitionTime: {type: string, format: date-time}
{{- end }}
