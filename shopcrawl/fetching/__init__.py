"""Scrapy components that decide whether and how a request goes out."""
