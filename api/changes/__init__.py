"""The routes for changes."""
