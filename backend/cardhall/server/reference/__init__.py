"""The OpenAPI document and its interactive pages."""
