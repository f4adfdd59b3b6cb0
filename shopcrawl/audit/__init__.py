"""Pure functions of an audit: what a page says about itself, and the checks."""
