"""A trend predicts a property from covariates, and these modules hold the ways to learn one."""
