"""This is the variogram window. It shows what ``core/validation/tuning.py`` works out."""
