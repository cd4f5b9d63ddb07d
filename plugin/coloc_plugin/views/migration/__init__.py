"""Migrations and their loans, as `status`, `explain` and the other commands show them."""
