"""This package draws HTML reports from finished results, and computes nothing."""
