"""Reads every saved page in a folder, and prints the CPU time: read_pages.py shopcrawl|trafilatura FOLDER"""

import gzip
import json
import sys
import time
from pathlib import Path

URL = "https://shop.example/pages/information"
reader, folder = sys.argv[1:]

if reader == "shopcrawl":
    from shopcrawl import read_page

    def read(html):
        page = read_page(html, URL)
        return page.markdown, page.hash, page.content_type, page.links
else:
    from trafilatura import extract

    def read(html):
        return extract(html, url=URL, favor_recall=True)


pages = [gzip.decompress(path.read_bytes()).decode() for path in sorted(Path(folder).glob("*.html.gz"))]
read(pages[0])
start = time.process_time()
for html in pages:
    read(html)
print(json.dumps({"pages": len(pages), "seconds": time.process_time() - start}))
