"""The kubectl plugin: `commands` holds the verbs, and `views` how each capability looks."""

import coloc  # noqa: F401  It serves this package's old module paths too.
