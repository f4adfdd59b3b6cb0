"""Projects, their crawls, and what a crawl found."""
