"""What a day costs under the real Karpenter, whether `report` foresees it, and what `max-wait: 0s` adds to a pod."""
