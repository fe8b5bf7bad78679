"""These modules hold points and profiles as plain values, and join them to their covariates."""
