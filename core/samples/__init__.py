"""Samples are the measurements, with their places and covariates."""
