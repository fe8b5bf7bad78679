"""Simulation draws maps that are all as likely as each other, given a model and its samples."""
