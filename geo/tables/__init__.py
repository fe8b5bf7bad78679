"""Delimited text and workbooks, read as people write them."""
