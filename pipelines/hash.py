"""Hashes each page's Markdown."""

from itemadapter import ItemAdapter

from shopcrawl.content.page import hash_of
from shopcrawl.items import PageItem


class HashPipeline:
    def process_item(self, item: PageItem) -> PageItem:
        ItemAdapter(item)["hash"] = item.reading.hash = hash_of(item.content)
        return item
