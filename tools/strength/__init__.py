"""Measuring the computer players. The figures are in docs/measurements.md."""
