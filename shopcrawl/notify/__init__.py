"""Tells people and programs of finished jobs, changes and alerts."""
