"""Whether coloc is hurting a service, as `explain` shows it."""
