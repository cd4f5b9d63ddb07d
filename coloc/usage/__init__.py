"""What nodes and pods use: where that is read from, and how it is split into system, services and batch."""
