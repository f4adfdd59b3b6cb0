"""Submitting jobs and reading them."""
