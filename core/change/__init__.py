"""This package models the change between two surveys of one property."""
