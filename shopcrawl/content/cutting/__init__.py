"""The steps from a parsed page to plain HTML of its main content: read, prune, choose, write."""
