"""The data folder: saves, settings, kept games, statistics and crash reports."""
