"""Gives each page its category."""

from itemadapter import ItemAdapter

from shopcrawl.items import PageItem


class ClassifyPipeline:
    def process_item(self, item: PageItem) -> PageItem:
        # The spider has had the page classified already, as what is still missing decides where it looks next.
        ItemAdapter(item)["content_type"] = item.reading.content_type
        return item
