"""These modules choose where to sample next, with a file for each strategy."""
