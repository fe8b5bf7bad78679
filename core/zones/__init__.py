"""These modules divide an area into management zones."""
