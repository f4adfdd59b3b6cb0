"""The `shopcrawl` command."""
