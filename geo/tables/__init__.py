"""These modules read delimited text and workbooks as people write them."""
