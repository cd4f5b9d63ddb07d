"""What nodes lend, as `status`, `explain` and the other commands show it."""
