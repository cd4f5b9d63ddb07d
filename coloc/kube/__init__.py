"""Kubernetes' own objects and rules. Each is stated here once, and nothing here does I/O."""
