"""Ranking, exposure policies and the guard. Never sees a gold label."""
