"""Shops, their schedules and their pages."""
