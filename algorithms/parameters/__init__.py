"""These modules declare the kinds of parameters, and the groups of them that algorithms share."""
