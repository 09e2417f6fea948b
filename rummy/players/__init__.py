"""The computer players. Each is handed a view, and nothing else."""
