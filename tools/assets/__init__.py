"""Making the assets that are not their own source."""
