"""Pure functions of a page: main text, Markdown, category, links, platform and facts."""
