"""This package cleans the raw track of a yield monitor or a soil sensor."""
