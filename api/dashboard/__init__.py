"""The routes for dashboard."""
