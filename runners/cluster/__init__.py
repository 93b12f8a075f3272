"""`lintlake run --cluster`: the same stages, on shares of the tasks, which Dask hands to its workers."""
