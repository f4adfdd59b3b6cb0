"""The queries of site audits."""
