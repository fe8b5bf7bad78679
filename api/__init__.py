"""This is the Python library. ``import hybrid_kriging`` offers its public names."""
