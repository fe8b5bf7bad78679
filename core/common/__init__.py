"""These modules serve the whole core, and know nothing of soil or statistics."""
