"""What the plugin and the controller share: pure decisions, and the one API adapter."""

__version__ = "0.2.0"
