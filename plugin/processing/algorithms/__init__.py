"""One algorithm a file, named for its id. None imports another."""
