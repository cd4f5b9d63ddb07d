{{- if .Values.quota.enabled }}
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: elasticquotas.coloc.dev
  {{- include "coloc.labels" . | nindent 2 }}
  annotations:
    helm.sh/resource-policy: keep
spec:
  group: coloc.dev
  scope: Cluster
  names: {kind: ElasticQuota, plural: elasticquotas, singular: elasticquota, shortNames: [equota], categories: [coloc]}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - {name: Parent, type: string, jsonPath: .spec.parent}
        - {name: Used/Min/Max, type: string, jsonPath: .status.summary}
        - {name: CPU-Min, type: string, jsonPath: .spec.min.cpu, priority: 1}
        - {name: CPU-Max, type: string, jsonPath: .spec.max.cpu, priority: 1}
        - {name: CPU-Used, type: string, jsonPath: .status.used.cpu, priority: 1}
        - {name: Waiting, type: integer, jsonPath: .status.waiting}
        - {name: Valid, type: string, jsonPath: '.status.conditions[?(@.type=="Valid")].status'}
        - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
        - {name: Namespaces, type: string, jsonPath: .spec.namespaces, priority: 1}
        - {name: Used, type: string, jsonPath: .status.used, priority: 1}
        - {name: Entitled, type: string, jsonPath: .status.entitled, priority: 1}
      schema:
        openAPIV3Schema:
          description: A team's guarantee and cap. What it leaves idle is lent to others, and taken back when needed.
          type: object
          required: [spec]
          x-kubernetes-validations:
            - rule: "!has(self.spec.parent) || self.spec.parent != self.metadata.name"
              message: a quota cannot be its own parent
          properties:
            metadata:
              type: object
              properties:
                name: {type: string, maxLength: 63}
            spec:
              type: object
              properties:
                namespaces:
                  description: The members. Only a leaf has any, and a namespace belongs to one quota, the oldest.
                  type: array
                  maxItems: 1000
                  x-kubernetes-list-type: set
                  items:
                    type: string
                    maxLength: 63
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                    x-kubernetes-validations:
                      - rule: "!(self in ['kube-system', 'coloc-system'])"
                        message: kube-system and coloc-system cannot have a quota
                namespaceSelector:
                  description: >-
                    More members, by their labels. A quota that lists a namespace beats one that selects it,
                    and among selectors the oldest quota wins. Whoever may label a namespace chooses its quota.
                  type: object
                  x-kubernetes-map-type: atomic
                  x-kubernetes-validations:
                    - rule: >-
                        has(self.matchLabels) && size(self.matchLabels) > 0 ||
                        has(self.matchExpressions) && size(self.matchExpressions) > 0
                      message: >-
                        must not be empty; to select every namespace, ask that kubernetes.io/metadata.name Exists
                  properties:
                    matchLabels:
                      type: object
                      maxProperties: 16
                      additionalProperties: {type: string, maxLength: 63}
                    matchExpressions:
                      type: array
                      maxItems: 16
                      items:
                        type: object
                        required: [key, operator]
                        x-kubernetes-validations:
                          - rule: (self.operator in ['In', 'NotIn']) == (has(self.values) && size(self.values) > 0)
                            message: In and NotIn need values, and Exists and DoesNotExist take none
                        properties:
                          key: {type: string, maxLength: 317}
                          operator: {type: string, enum: [In, NotIn, Exists, DoesNotExist]}
                          values: {type: array, maxItems: 1000, items: {type: string, maxLength: 63}}
                parent:
                  description: The quota whose share this one divides with its siblings.
                  type: string
                  maxLength: 63
                {{- range $field, $meaning := dict
                  "min" "What is guaranteed. Only batch pods and pods labelled coloc.dev/preemptible=true may pass it."
                  "max" "The cap, also for object counts and storage. A resource that is left out has none." }}
                {{ $field }}:
                  description: {{ $meaning }}
                  type: object
                  maxProperties: 64
                  additionalProperties:
                    x-kubernetes-int-or-string: true
                    anyOf: [{type: integer}, {type: string}]
                    minimum: 0
                    maxLength: 32
                    pattern: ^([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[mkMGTPE]|[eE][0-9]{1,2})?$
                {{- end }}
                weight:
                  description: Its part of the surplus, against its siblings.
                  type: integer
                  minimum: 1
                  maximum: 1000000
                  default: 1
                lend:
                  description: Whether others may use the idle part of its min.
                  type: boolean
                  default: true
                strict:
                  description: Refuse pods while coloc's webhook is down, here and in the quotas beneath.
                  type: boolean
                  default: false
            status:
              type: object
              properties:
                observedGeneration: {type: integer, format: int64}
                {{- range $field, $meaning := dict
                  "used" "What the pods past the gate request, and the objects that exist, for the named resources."
                  "demand" "What its pods request, waiting ones too, up to max."
                  "entitled" "Its share at present."
                  "borrowed" "What it uses beyond its min." }}
                {{ $field }}:
                  description: {{ $meaning }}
                  type: object
                  additionalProperties: {type: string}
                {{- end }}
                selectedNamespaces:
                  description: The members that it has through its namespaceSelector.
                  type: array
                  items: {type: string}
                enforcedSince:
                  description: Since when its present spec has held for its present members.
                  type: string
                  format: date-time
                summary:
                  description: Used, min and max of its first three resources, rounded, for people.
                  type: string
                waiting: {description: Pods behind the gate., type: integer}
                conditions:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [type]
                  items:
                    type: object
                    required: [type, status]
                    properties:
                      type: {type: string}
                      status: {type: string, enum: ["True", "False", Unknown]}
                      reason: {type: string}
                      message: {type: string}
                      lastTransitionTime: {type: string, format: date-time}
                reservations:
                  description: Room held for a moment, for a resize, an edit or a pod that names its node.
                  type: object
                  additionalProperties:
                    type: object
                    properties:
                      namespace: {type: string}
                      pod: {type: string}
                      uid: {type: string}
                      podVersion: {type: string}
                      amounts: {type: object, additionalProperties: {type: string}}
                      preemptible: {type: boolean}
                      granted: {type: boolean}
                      refusal: {type: string}
---
# Not a rule of the schema: Kubernetes 1.33 ignores the maxLength of an int-or-string, and refuses such a rule as too costly.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: coloc-quota-limits
  {{- include "coloc.labels" . | nindent 2 }}
spec:
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - {apiGroups: [coloc.dev], apiVersions: [v1alpha1], resources: [elasticquotas], operations: [CREATE, UPDATE]}
  variables:
    - {name: min, expression: "object.spec.?min.orValue({})"}
    - {name: max, expression: "object.spec.?max.orValue({})"}
    - name: above
      expression: >-
        variables.min.filter(name, name in variables.max &&
        isQuantity(string(variables.min[name])) && isQuantity(string(variables.max[name])) &&
        quantity(string(variables.min[name])).isGreaterThan(quantity(string(variables.max[name]))))
  validations:
    - expression: size(variables.above) == 0
      messageExpression: "'min must not be above max: ' + variables.above.join(', ')"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: coloc-quota-limits
  {{- include "coloc.labels" . | nindent 2 }}
spec:
  policyName: coloc-quota-limits
  validationActions: [Deny]
{{- end }}
