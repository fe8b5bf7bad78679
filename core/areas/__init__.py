"""These modules give means and changes over areas."""
