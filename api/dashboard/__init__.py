"""The dashboard: two pages, and plain ES modules over the JSON API."""
