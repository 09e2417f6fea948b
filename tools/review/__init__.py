"""Measuring the hints and the review. The figures are in docs/measurements.md."""
