"""These modules integrate soil profiles over depth."""
