"""The parts of a whole-site crawl, and the forms in which its results leave."""
