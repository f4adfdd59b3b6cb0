"""Facts in a page's Markdown, each with its sentence. What is in doubt is left out."""
