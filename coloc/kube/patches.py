"""Building blocks of the patches that coloc sends."""

from coloc.kube.objects import Json, Object


def guarded(seen: Object, patch: Json) -> Json:
    """Makes a merge patch fail with Conflict if the object is no longer as it was seen."""
    return patch | {"metadata": patch.get("metadata", {}) | {"resourceVersion": seen.metadata.resource_version}}
