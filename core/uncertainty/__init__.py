"""These modules turn a kriged mean and variance into a distribution in the property's units."""
