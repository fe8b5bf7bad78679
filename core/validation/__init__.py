"""These modules test models on held-out samples, and show where and why a model can be trusted."""
