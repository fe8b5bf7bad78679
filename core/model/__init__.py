"""A model is a trend with kriged residuals. Its settings say how it is to be fitted."""
