"""The OpenAPI description and its Swagger page."""
