"""The routes for audits."""
