"""What the plugin and the controller share: pure decisions, and the one API adapter."""

from coloc import compat

__all__ = ["__version__"]
__version__ = "0.1.0"

compat.install()
