"""ElasticQuotas and ResourceQuotas, as `status`, `explain` and the other commands show them."""
