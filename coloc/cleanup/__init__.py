"""What `release` runs: it undoes all that coloc has done to a cluster, once no controller runs."""
