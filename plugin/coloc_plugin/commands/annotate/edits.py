"""Reading and changing nested maps, where any level may be absent or null."""

from collections.abc import Iterator, Mapping
from typing import Any

from coloc.errors import BadInput
from coloc.kube.objects import Json

Path = tuple[str, ...]


def copied(value: Any) -> Any:
    """Unlike deepcopy, this separates the places that a YAML alias joined."""
    if isinstance(value, dict):
        return {key: copied(inner) for key, inner in value.items()}
    return [copied(inner) for inner in value] if isinstance(value, list) else value


def at(manifest: Json, path: Path) -> Json:
    for depth, key in enumerate(path, 1):
        manifest = {} if manifest.get(key) is None else manifest[key]
        if not isinstance(manifest, dict):
            raise BadInput(f"{'.'.join(path[:depth])} is not a map")
    return manifest


def maps_at(manifest: Json, path: Path) -> list[Json]:
    found = at(manifest, path[:-1]).get(path[-1])
    if found is not None and not (isinstance(found, list) and all(isinstance(each, dict) for each in found)):
        raise BadInput(f"{'.'.join(path)} is not a list of maps")
    return found or []


def put(manifest: Json, path: Path, values: Mapping[str, Any]) -> None:
    """Sets keys of the map at `path`. None removes a key, and a map that this leaves empty goes too."""
    before = at(manifest, path)
    after = {key: value for key, value in {**before, **values}.items() if value is not None or key not in values}
    if not path:
        manifest.clear()
        manifest.update(after)
    elif after != before:
        put(manifest, path[:-1], {path[-1]: after or None})


def differences(before: Any, after: Any, path: Path = ()) -> Iterator[tuple[Path, Any, Any]]:
    if before == after:
        return
    if isinstance(before, dict | None) and isinstance(after, dict | None):
        for key in {**(before or {}), **(after or {})}:
            yield from differences((before or {}).get(key), (after or {}).get(key), (*path, key))
    else:
        yield path, before, after


def merge_patch(before: Json, after: Json) -> Json:
    """It names each key that goes, never a whole map: someone may have added to that meanwhile."""
    patch: Json = {}
    for path, _, value in differences(before, after):
        level = patch
        for key in path[:-1]:
            level = level.setdefault(key, {})
        level[path[-1]] = value
    return patch
