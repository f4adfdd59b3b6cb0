"""An audit with advertools' crawler: with_advertools.py URL"""

import json
import sys
from pathlib import Path
from urllib.parse import urlsplit

import advertools

url = sys.argv[1]
settings = {"LOG_LEVEL": "ERROR", "CONCURRENT_REQUESTS_PER_DOMAIN": 16, "TELNETCONSOLE_ENABLED": False}
advertools.crawl(url, "pages.jl", follow_links=True, allowed_domains=[urlsplit(url).hostname], custom_settings=settings)
with Path("pages.jl").open() as lines:
    print(json.dumps({"pages": sum(1 for _ in lines)}))
