"""Scrapy item pipelines, one stage a file."""
