"""Where to sample next: a file for each strategy."""
