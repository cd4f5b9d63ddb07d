"""What a day costs in nodes under the real Karpenter, and what `max-wait: 0s` adds to creating a pod."""
