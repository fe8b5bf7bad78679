"""These are classic statistics and scores, which take no account of place."""
