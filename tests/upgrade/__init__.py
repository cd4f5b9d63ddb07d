"""What each release left in a cluster, in a folder of its name, and the tools that record and restore it."""
