"""These modules derive covariates, choose among them and encode them for a trend."""
