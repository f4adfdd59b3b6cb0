"""What operators watch: probes, metrics and the request log."""
