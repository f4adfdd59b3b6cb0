"""The two spiders: `shop` finds a shop's information pages, `audit` crawls a whole site."""
