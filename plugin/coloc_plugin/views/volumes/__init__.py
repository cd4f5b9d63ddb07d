"""Managed claims, as `status`, `explain` and the other commands show them."""
