"""What every capability is built on: caches, work queues, leader election, the webhook server and Events."""
