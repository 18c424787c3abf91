"""What every job needs around it: errors, language, progress, threads, Dask, atomic writes and optional packages."""
