"""Turns each page's main content into Markdown."""

from itemadapter import ItemAdapter

from shopcrawl.items import PageItem


class MarkdownPipeline:
    def process_item(self, item: PageItem) -> PageItem:
        # An unchanged page has no document: its stored text serves, and the conversion is spared.
        source = item.reading.document or item.reading.known
        assert source
        ItemAdapter(item)["content"] = item.reading.markdown = source.markdown
        return item
