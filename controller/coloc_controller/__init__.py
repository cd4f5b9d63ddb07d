"""The controller: a small runtime, and one reconciler a capability."""

import coloc  # noqa: F401  It serves this package's old module paths too.
