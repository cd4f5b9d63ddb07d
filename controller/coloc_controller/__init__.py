"""The controller: a small runtime, and one reconciler a capability."""
