"""Times other programs on the benchmark jobs. Call ``jobs.write_inputs`` first."""
