BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE api_keys (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	hash TEXT NOT NULL, 
	prefix TEXT NOT NULL, 
	name TEXT NOT NULL, 
	scopes JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	revoked_at DATETIME, 
	CONSTRAINT api_keys_hash_unique UNIQUE (hash)
);
INSERT INTO "api_keys" VALUES(1,'d71feaeacb952647c436365b2b881040ca1fb4432dd3b31af658f7b7955a727e','shopcrawl_live_5fe615','billing','["scrape", "batch", "sessions"]','2027-01-02 08:50:21.132798',NULL);
CREATE TABLE crawl_graph (
	crawl_id INTEGER NOT NULL, 
	position BIGINT NOT NULL, 
	CONSTRAINT crawl_graph_pk PRIMARY KEY (crawl_id, position), 
	CONSTRAINT crawl_graph_crawl_id_fk FOREIGN KEY(crawl_id) REFERENCES crawls (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE crawl_issues (
	crawl_id INTEGER NOT NULL, 
	position BIGINT NOT NULL, 
	url TEXT NOT NULL, 
	type TEXT NOT NULL, 
	category TEXT NOT NULL, 
	severity TEXT NOT NULL, 
	issue TEXT NOT NULL, 
	details TEXT NOT NULL, 
	count BIGINT NOT NULL, 
	identity BIGINT NOT NULL, 
	is_new BOOLEAN NOT NULL, 
	is_fixed BOOLEAN NOT NULL, 
	CONSTRAINT crawl_issues_pk PRIMARY KEY (crawl_id, position), 
	CONSTRAINT crawl_issues_crawl_id_fk FOREIGN KEY(crawl_id) REFERENCES crawls (id) ON DELETE CASCADE
);
INSERT INTO "crawl_issues" VALUES(1,0,'http://127.0.0.1:41007/','title_too_long','seo','warning','Title too long','63 characters: "Loose-leaf tea, picked and packed in small lots | Demo Tea Shop"',1,-23270482850153254,0,0);
INSERT INTO "crawl_issues" VALUES(1,1,'http://127.0.0.1:41007/','thin_content','content','warning','Thin content','The main text has 42 words.',1,1069018522546528080,0,0);
INSERT INTO "crawl_issues" VALUES(1,2,'http://127.0.0.1:41007/products/shipping-container-caddy','thin_content','content','warning','Thin content','The main text has 22 words.',1,6796051121924137961,0,0);
INSERT INTO "crawl_issues" VALUES(1,3,'http://127.0.0.1:41007/products/shipping-container-caddy','product_field_missing','shop','error','Product data incomplete','The product lacks image.',1,9001249984678215778,0,0);
INSERT INTO "crawl_issues" VALUES(1,4,'http://127.0.0.1:41007/products/smoked-oolong','thin_content','content','warning','Thin content','The main text has 18 words.',1,3530869077772309549,0,0);
INSERT INTO "crawl_issues" VALUES(1,5,'http://127.0.0.1:41007/products/smoked-oolong','product_field_missing','shop','error','Product data incomplete','The product lacks image.',1,1969540068362298347,0,0);
INSERT INTO "crawl_issues" VALUES(1,6,'http://127.0.0.1:41007/','no_compression','performance','notice','No compression','A page, script or style sheet is sent uncompressed. Found on 3 URLs, such as http://127.0.0.1:41007/, http://127.0.0.1:41007/products/shipping-container-caddy, http://127.0.0.1:41007/products/smoked-oolong',3,2141861125397739958,0,0);
INSERT INTO "crawl_issues" VALUES(1,7,'http://127.0.0.1:41007/','canonical_relative','indexability','notice','Relative canonical','The canonical URL is relative, so each mirror of the site names itself. Found on 3 URLs, such as http://127.0.0.1:41007/, http://127.0.0.1:41007/products/shipping-container-caddy, http://127.0.0.1:41007/products/smoked-oolong',3,8690099211058678232,0,0);
INSERT INTO "crawl_issues" VALUES(1,8,'http://127.0.0.1:41007/','missing_csp','security','notice','No content security policy','Nothing limits where the page may load scripts from. Found on 3 URLs, such as http://127.0.0.1:41007/, http://127.0.0.1:41007/products/shipping-container-caddy, http://127.0.0.1:41007/products/smoked-oolong',3,724781084061880874,0,0);
INSERT INTO "crawl_issues" VALUES(1,9,'http://127.0.0.1:41007/','missing_nosniff','security','notice','No nosniff','Browsers may guess a reply''s type, and run an upload as a script. Found on 3 URLs, such as http://127.0.0.1:41007/, http://127.0.0.1:41007/products/shipping-container-caddy, http://127.0.0.1:41007/products/smoked-oolong',3,-7777631820541134775,0,0);
INSERT INTO "crawl_issues" VALUES(1,10,'http://127.0.0.1:41007/','missing_frame_options','security','notice','Framing allowed','Any site may show the page in a frame and trick visitors into clicking on it. Found on 3 URLs, such as http://127.0.0.1:41007/, http://127.0.0.1:41007/products/shipping-container-caddy, http://127.0.0.1:41007/products/smoked-oolong',3,-3904930327456713150,0,0);
INSERT INTO "crawl_issues" VALUES(1,11,'http://127.0.0.1:41007/','missing_referrer_policy','security','notice','No referrer policy','The browser decides how much of the page''s URL other sites learn. Found on 3 URLs, such as http://127.0.0.1:41007/, http://127.0.0.1:41007/products/shipping-container-caddy, http://127.0.0.1:41007/products/smoked-oolong',3,3902062457390854787,0,0);
INSERT INTO "crawl_issues" VALUES(1,12,'http://127.0.0.1:41007/','server_disclosure','security','notice','Software version disclosed','The server header says "BaseHTTP/0.6 Python/3.11.7". Found on 3 URLs, such as http://127.0.0.1:41007/, http://127.0.0.1:41007/products/shipping-container-caddy, http://127.0.0.1:41007/products/smoked-oolong',3,-8277224088210960796,0,0);
INSERT INTO "crawl_issues" VALUES(1,13,'http://127.0.0.1:41007/','missing_open_graph','social','notice','No Open Graph tags','Without Open Graph tags, a shared link gets a poor preview. Found on 3 URLs, such as http://127.0.0.1:41007/, http://127.0.0.1:41007/products/shipping-container-caddy, http://127.0.0.1:41007/products/smoked-oolong',3,-1240296574530881164,0,0);
INSERT INTO "crawl_issues" VALUES(1,14,'http://127.0.0.1:41007/','missing_twitter_card','social','notice','No Twitter card','The page has no twitter:card tag, which chooses the layout of its preview on X. Found on 3 URLs, such as http://127.0.0.1:41007/, http://127.0.0.1:41007/products/shipping-container-caddy, http://127.0.0.1:41007/products/smoked-oolong',3,4405394739431427611,0,0);
INSERT INTO "crawl_issues" VALUES(1,15,'http://127.0.0.1:41007/','no_structured_data','seo','notice','No structured data','The page has no JSON-LD, microdata or RDFa.',1,7358429322958609547,0,0);
INSERT INTO "crawl_issues" VALUES(1,16,'http://127.0.0.1:41007/products/shipping-container-caddy','offer_recommended_missing','shop','notice','Recommended product data missing','The product lacks shippingDetails, hasMerchantReturnPolicy, brand. Found on 2 URLs, such as http://127.0.0.1:41007/products/shipping-container-caddy, http://127.0.0.1:41007/products/smoked-oolong',2,8351530705087278662,0,0);
CREATE TABLE crawl_links (
	crawl_id INTEGER NOT NULL, 
	id BIGINT NOT NULL, 
	target_id BIGINT NOT NULL, 
	anchor TEXT NOT NULL, 
	placement TEXT NOT NULL, 
	nofollow BOOLEAN NOT NULL, 
	internal BOOLEAN NOT NULL, 
	CONSTRAINT crawl_links_pk PRIMARY KEY (crawl_id, id), 
	CONSTRAINT crawl_links_crawl_id_fk FOREIGN KEY(crawl_id) REFERENCES crawls (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "crawl_links" VALUES(1,0,0,'Demo Tea Shop','navigation',0,1);
INSERT INTO "crawl_links" VALUES(1,1,7,'Tea','navigation',0,1);
INSERT INTO "crawl_links" VALUES(1,2,8,'Shipping container tea caddy','navigation',0,1);
INSERT INTO "crawl_links" VALUES(1,3,9,'Our story','navigation',0,1);
INSERT INTO "crawl_links" VALUES(1,4,10,'Cart','navigation',0,1);
INSERT INTO "crawl_links" VALUES(1,5,7,'Smoked oolong','content',0,1);
INSERT INTO "crawl_links" VALUES(1,6,8,'Shipping container tea caddy','content',0,1);
INSERT INTO "crawl_links" VALUES(1,7,11,'Winter blend','content',0,1);
INSERT INTO "crawl_links" VALUES(1,8,3,'Delivery','footer',0,1);
INSERT INTO "crawl_links" VALUES(1,9,4,'Contact','footer',0,1);
INSERT INTO "crawl_links" VALUES(1,10,6,'FAQ','footer',0,1);
INSERT INTO "crawl_links" VALUES(1,11,2,'Terms of service','footer',0,1);
INSERT INTO "crawl_links" VALUES(1,12,5,'Privacy policy','footer',0,1);
INSERT INTO "crawl_links" VALUES(1,13,1,'Returns and refunds','footer',0,1);
CREATE TABLE crawl_pages (
	crawl_id INTEGER NOT NULL, 
	position BIGINT NOT NULL, 
	url_id BIGINT NOT NULL, 
	url TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	status INTEGER NOT NULL, 
	depth INTEGER NOT NULL, 
	indexable BOOLEAN NOT NULL, 
	title TEXT NOT NULL, 
	links_end BIGINT NOT NULL, 
	links BLOB NOT NULL, 
	entry BLOB NOT NULL, 
	CONSTRAINT crawl_pages_pk PRIMARY KEY (crawl_id, position), 
	CONSTRAINT crawl_pages_crawl_id_fk FOREIGN KEY(crawl_id) REFERENCES crawls (id) ON DELETE CASCADE
);
INSERT INTO "crawl_pages" VALUES(1,0,0,'http://127.0.0.1:41007/','page',200,0,1,'Loose-leaf tea, picked and packed in small lots | Demo Tea Shop',14,X'000000000100000002000000030000000400000005000000060000000700000008000000090000000A0000000B0000000C0000000D000000',X'78019592416BDC301085FFCA3067356B6F16167CEEA5905B7B2BC5A8F2D45657D60869CC669BF6BFF73921905E0AC10749DF68DEBC19EB89B79A78E0C5AC0C87437F3CDF75F8FAE1D477DDF9C08E9B79DBDA1874121E8E5DE7D8A225ECF941B5C98724FE0799784725868B4CE4F344C53F6F63A6B6FA9428A935FA4D1F6555FA229E3E2F5AA0BD8AF97192166A2C1635BF5FD49137B2457607D4A08A0348D0551A5DA32DCF30547F4D644A566F148D34DFA1FAD2BFBFDE9E76E4E12B7F426BA6E1C2DF40EE41B05EB54E18D4968D87D3D17195563437192DAE181806EBD8679F6E1643E3E18967D539C9F886E52D25F7CACDCFE38AE02C95873DF2C7B1CE23F09E8D83A14393FA86FC6C9AC734BDF8891941D41B53CC17A4F427C7F2F82F83A5B8A202C27B0B979891CC0504AD4E526C8171C741A1956DB45BD97FBD41E6B0D89A70A9C55F40FDF91EEA55A65825E09EBE3846A6CF9A63F0FF7F65282B8FFEFBFEAEAC6E029FB5EA6BD77F01E049E254');
INSERT INTO "crawl_pages" VALUES(1,1,8,'http://127.0.0.1:41007/products/shipping-container-caddy','page',200,1,1,'Shipping container tea caddy | Demo Tea Shop',25,X'000000000100000002000000030000000400000008000000090000000A0000000B0000000C0000000D000000',X'7801A553CB6EDB3010FC158267D97A34405A9DD22640D05303B8B7A210188A9118535C825CD5715DFF7B87721C2497E650E820EDEC833B33E241CED1C9568ECCA12DCBBAB95C5778EAF6A2AEAACB3244EA67CDA94CA30DC1FA61A5C9B3B2DEC495567DBF97854CAC784E9DA6DEC8B6A9AA42B265876FB9796E122F4D828D124BA3F8236ECC44E23B80CD48018326C3AAEB4DD2D106B6E4DF995008C58247B3CC4C18810088A6C924B1B33C8A0CEAA8764E30098E7B6159905FE3A8B17E6778AE6964FBE327DE1F4EEF1DC51E2C67CFA0D914329A14C827D3B19DC016B2155279E5F66C7592ED410E448333DD2BCCCFCE15679CD5D04D480E26CA36678E85A4A1039CBB113048B089AF90C744BE733DF639C8AB2CAA79C2328B7909EE253D9A49AD290E58FF8AF7219B7077B210885779CF7FBA82AAB49D5174FDF966D55408E9E1C1C485CE79E0B78C2013A2D5795E7DB1AE72E5125FCF311AAFF7C06FBFDC0155BF9475EADE3ACB19CCFFD9DB55CBAF7EC3A4B7F27884D8169C2244EC9CF55B1C5BD78504C9371874B61364433AFBB3B51E8AC80004E7F526F088BE422EFA78EE9E75C85A95234F0E45C9FEC6E6F5C7EA53B6B1B7D168D4D1C906742A4FDE6AF59F17037B9927759FAF02C7D980488C74F6FA2FCD492CC7');
INSERT INTO "crawl_pages" VALUES(1,2,7,'http://127.0.0.1:41007/products/smoked-oolong','page',200,1,1,'Smoked oolong | Demo Tea Shop',36,X'000000000100000002000000030000000400000008000000090000000A0000000B0000000C0000000D000000',X'78019D924F8FD33010C5BF8AE573B649CA9F424E2B404248485DA9DC108ABCCE6C62EA78227B42B794FDEE3CA754DAEE11E5E0F8E799F19B373EE9397ADDE841646ACAB25E6F5615BEBA795D57D5A69C2277B39554A691F7D4DD307B0EBD2E741223736A2D77A49B7555155A9C78FCEBDD12A9CE91EA8FFA4423AB6F64D46EE009992389693B4A36BA491C8797298532A2642025C849C8C106C4F248491D9C0C0BB4D11CBC1256128FCA89E2B042EDA17E592DC3B56EBEFFC0FAEABC1E3876103E07D14DFDAED091D2C421512B6E440368BFAA0B6D82F1477136E9E6A47BE6DE53FB8C85D9FBE2C2C5F4ED88C39EA26EF2C953A1B96F8173363602DD42F119F99938B4BE83A293BEB51C841E21671943C21C921D68342B8ED9EB5B394ED9D9BBF3304082C94AAFAD064EFB1974BBFD7A83E161CF0F0F1497062E25B699E0648ACEE60AEF576F72E0B2FD38C748C11E813F7FB80335BF8CF3E6DE792719E62772ADADFC1276C276AF9F9EE0AF431311AEB5DE853D6EADE122BABA6278276E844F38CE23D9BB000BF40482FB3A9A64405EA1174382B4FF1ACFE694838C1E41C9FD86F07AB37E9B27D7B94816717CF61D99267070D6FCCF9B86187A34F7F9154B9C09EA63E4CB44FF0226990E7D');
CREATE TABLE crawl_records (
	crawl_id INTEGER NOT NULL, 
	batch BIGINT NOT NULL, 
	records BLOB NOT NULL, 
	CONSTRAINT crawl_records_pk PRIMARY KEY (crawl_id, batch), 
	CONSTRAINT crawl_records_crawl_id_fk FOREIGN KEY(crawl_id) REFERENCES crawls (id) ON DELETE CASCADE
);
CREATE TABLE crawl_urls (
	crawl_id INTEGER NOT NULL, 
	id BIGINT NOT NULL, 
	url TEXT NOT NULL, 
	role TEXT, 
	depth INTEGER NOT NULL, 
	in_sitemap BOOLEAN NOT NULL, 
	done BOOLEAN NOT NULL, 
	status INTEGER, 
	redirect_id BIGINT, 
	CONSTRAINT crawl_urls_pk PRIMARY KEY (crawl_id, id), 
	CONSTRAINT crawl_urls_crawl_id_fk FOREIGN KEY(crawl_id) REFERENCES crawls (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "crawl_urls" VALUES(1,0,'http://127.0.0.1:41007/','page',0,1,1,200,NULL);
INSERT INTO "crawl_urls" VALUES(1,1,'http://127.0.0.1:41007/policies/refund-policy','page',1,1,0,NULL,NULL);
INSERT INTO "crawl_urls" VALUES(1,2,'http://127.0.0.1:41007/policies/terms-of-service','page',1,1,0,NULL,NULL);
INSERT INTO "crawl_urls" VALUES(1,3,'http://127.0.0.1:41007/pages/delivery','page',1,1,0,NULL,NULL);
INSERT INTO "crawl_urls" VALUES(1,4,'http://127.0.0.1:41007/pages/contact','page',1,1,0,NULL,NULL);
INSERT INTO "crawl_urls" VALUES(1,5,'http://127.0.0.1:41007/policies/privacy-policy','page',1,1,0,NULL,NULL);
INSERT INTO "crawl_urls" VALUES(1,6,'http://127.0.0.1:41007/pages/faq','page',1,1,0,NULL,NULL);
INSERT INTO "crawl_urls" VALUES(1,7,'http://127.0.0.1:41007/products/smoked-oolong','page',1,1,1,200,NULL);
INSERT INTO "crawl_urls" VALUES(1,8,'http://127.0.0.1:41007/products/shipping-container-caddy','page',1,1,1,200,NULL);
INSERT INTO "crawl_urls" VALUES(1,9,'http://127.0.0.1:41007/pages/about','page',1,1,0,NULL,NULL);
INSERT INTO "crawl_urls" VALUES(1,10,'http://127.0.0.1:41007/cart','page',1,0,0,NULL,NULL);
INSERT INTO "crawl_urls" VALUES(1,11,'http://127.0.0.1:41007/products/winter-blend','page',1,0,0,NULL,NULL);
CREATE TABLE crawls (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	project_id INTEGER NOT NULL, 
	previous_id INTEGER, 
	options JSON NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	error TEXT, 
	run_id TEXT, 
	tries BIGINT NOT NULL, 
	in_terminal BOOLEAN NOT NULL, 
	needs_credentials BOOLEAN NOT NULL, 
	paused BOOLEAN NOT NULL, 
	stopping BOOLEAN NOT NULL, 
	replaced BOOLEAN NOT NULL, 
	start_url TEXT, 
	has_sitemap BOOLEAN, 
	has_robots_txt BOOLEAN, 
	complete BOOLEAN, 
	checked BOOLEAN NOT NULL, 
	batches BIGINT NOT NULL, 
	discovered BIGINT NOT NULL, 
	total_urls BIGINT NOT NULL, 
	total_pages BIGINT NOT NULL, 
	total_links BIGINT NOT NULL, 
	total_issues BIGINT NOT NULL, 
	page_issues BIGINT NOT NULL, 
	issue_counts JSON NOT NULL, 
	new_issues BIGINT, 
	fixed_issues BIGINT, 
	depth BIGINT NOT NULL, 
	progress BIGINT NOT NULL, 
	speed FLOAT NOT NULL, 
	memory_mb FLOAT NOT NULL, 
	peak_memory_mb FLOAT NOT NULL, 
	measuring_pagespeed BOOLEAN NOT NULL, 
	pagespeed JSON, 
	pagespeed_error TEXT, 
	CONSTRAINT crawls_project_id_fk FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE
);
INSERT INTO "crawls" VALUES(1,1,NULL,'{"basic_auth": false, "ignore_robots_txt": false, "follow_nofollow": false, "crawl_sitemap": true, "allow_subdomains": false, "check_external_links": false, "check_assets": true, "pagespeed": true, "user_agent": null, "concurrency": 8, "max_depth": null, "max_pages": 3, "include": [], "exclude": [], "render": "auto", "thresholds": {"slow_response_seconds": 1.0, "page_max_bytes": 1048576, "requests_max": 75, "cache_min_seconds": 86400, "redirect_chain_hops": 2, "title_min_length": 10, "title_max_length": 60, "description_min_length": 50, "description_max_length": 160, "words_min": 200, "duplicate_percent": 90, "dom_max_elements": 1500, "dom_max_depth": 32, "clicks_max": 4, "links_max": 300, "image_max_bytes": 500000, "alt_max_length": 100, "certificate_min_days": 14, "query_variants": 50, "template_pages": 50}}','2027-01-02 08:50:21.530759','2027-01-02 08:50:21.683117',NULL,NULL,1,0,0,0,0,0,'http://127.0.0.1:41007/',1,1,0,1,2,12,3,3,36,17,6,'{"warning": {"title_too_long": 1, "thin_content": 3}, "error": {"product_field_missing": 2}, "notice": {"no_compression": 1, "canonical_relative": 1, "missing_csp": 1, "missing_nosniff": 1, "missing_frame_options": 1, "missing_referrer_policy": 1, "server_disclosure": 1, "missing_open_graph": 1, "missing_twitter_card": 1, "no_structured_data": 1, "offer_recommended_missing": 1}}',NULL,NULL,1,100,23.04,102.0,102.3,0,NULL,NULL);
CREATE TABLE endpoints (
	id TEXT NOT NULL, 
	sandbox BOOLEAN NOT NULL, 
	shop_id TEXT, 
	kind TEXT NOT NULL, 
	name TEXT NOT NULL, 
	url TEXT NOT NULL, 
	secret TEXT, 
	topics JSON NOT NULL, 
	skip_minor BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	claim TEXT, 
	free_at DATETIME NOT NULL, 
	failures INTEGER NOT NULL, 
	last_error TEXT, 
	last_delivered_at DATETIME, 
	CONSTRAINT endpoints_pk PRIMARY KEY (id), 
	CONSTRAINT endpoints_shop_id_fk FOREIGN KEY(shop_id) REFERENCES shops (id) ON DELETE CASCADE
);
INSERT INTO "endpoints" VALUES('516ab6eb-2eb4-4e21-9206-520c872cea39',0,NULL,'webhook','http://127.0.0.1:36821','http://127.0.0.1:36821','whsec_AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA','["changes"]',0,'2027-01-02 08:50:21.268183',NULL,'2027-01-02 08:50:24.755420',2,'The receiver answered 503.',NULL);
CREATE TABLE events (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	shop_id TEXT NOT NULL, 
	sandbox BOOLEAN NOT NULL, 
	page_id INTEGER NOT NULL, 
	job_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	kind TEXT NOT NULL, 
	by_shop BOOLEAN NOT NULL, 
	url TEXT NOT NULL, 
	content_type TEXT NOT NULL, 
	old_version_id BIGINT, 
	new_version_id BIGINT, 
	minor BOOLEAN NOT NULL, 
	facts JSON NOT NULL, 
	CONSTRAINT events_page_id_fk FOREIGN KEY(page_id) REFERENCES pages (id) ON DELETE CASCADE, 
	CONSTRAINT events_shop_id_fk FOREIGN KEY(shop_id) REFERENCES shops (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES(1,'bc3f63d1-696d-4f8e-a34e-72f12338ca0c',0,1,'94914287-6c0f-4dab-9761-1db4f65068d2','2027-01-02 08:50:21.371999','added',0,'http://127.0.0.1:41007/pages/delivery','shipping',NULL,1,0,'[]');
INSERT INTO "events" VALUES(2,'bc3f63d1-696d-4f8e-a34e-72f12338ca0c',0,2,'94914287-6c0f-4dab-9761-1db4f65068d2','2027-01-02 08:50:21.371999','added',0,'http://127.0.0.1:41007/pages/contact','contacts',NULL,2,0,'[]');
INSERT INTO "events" VALUES(3,'bc3f63d1-696d-4f8e-a34e-72f12338ca0c',0,3,'94914287-6c0f-4dab-9761-1db4f65068d2','2027-01-02 08:50:21.371999','added',0,'http://127.0.0.1:41007/pages/faq','faq',NULL,3,0,'[]');
INSERT INTO "events" VALUES(4,'bc3f63d1-696d-4f8e-a34e-72f12338ca0c',0,4,'94914287-6c0f-4dab-9761-1db4f65068d2','2027-01-02 08:50:21.371999','added',0,'http://127.0.0.1:41007/policies/terms-of-service','terms',NULL,4,0,'[]');
INSERT INTO "events" VALUES(5,'bc3f63d1-696d-4f8e-a34e-72f12338ca0c',0,5,'94914287-6c0f-4dab-9761-1db4f65068d2','2027-01-02 08:50:21.371999','added',0,'http://127.0.0.1:41007/policies/privacy-policy','terms',NULL,5,0,'[]');
INSERT INTO "events" VALUES(6,'bc3f63d1-696d-4f8e-a34e-72f12338ca0c',0,6,'94914287-6c0f-4dab-9761-1db4f65068d2','2027-01-02 08:50:21.371999','added',0,'http://127.0.0.1:41007/policies/refund-policy','terms',NULL,6,0,'[]');
INSERT INTO "events" VALUES(7,'bc3f63d1-696d-4f8e-a34e-72f12338ca0c',0,6,'8a894233-8097-49fe-96b9-a316f50109eb','2027-01-02 08:50:21.469329','changed',1,'http://127.0.0.1:41007/policies/refund-policy','terms',6,7,0,'[{"kind": "return_window", "old": "30 days", "new": "14 days", "sentence": "return window: 30 to 14 days"}]');
INSERT INTO "events" VALUES(8,'bc3f63d1-696d-4f8e-a34e-72f12338ca0c',0,3,'8a894233-8097-49fe-96b9-a316f50109eb','2027-01-02 08:50:21.469329','removed',1,'http://127.0.0.1:41007/pages/faq','faq',3,NULL,0,'[]');
CREATE TABLE job_counts (
	sandbox BOOLEAN NOT NULL, 
	status TEXT NOT NULL, 
	jobs BIGINT NOT NULL, 
	CONSTRAINT job_counts_pk PRIMARY KEY (sandbox, status)
);
INSERT INTO "job_counts" VALUES(0,'completed',2);
CREATE TABLE jobs (
	id TEXT NOT NULL, 
	shop_id TEXT NOT NULL, 
	sandbox BOOLEAN NOT NULL, 
	url TEXT NOT NULL, 
	status TEXT NOT NULL, 
	run_id TEXT, 
	tries INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	started_at DATETIME, 
	completed_at DATETIME, 
	error TEXT, 
	error_code TEXT, 
	scrape_time_ms INTEGER, 
	urls_found INTEGER, 
	result JSON, 
	CONSTRAINT jobs_pk PRIMARY KEY (id), 
	CONSTRAINT jobs_shop_id_fk FOREIGN KEY(shop_id) REFERENCES shops (id) ON DELETE CASCADE
);
INSERT INTO "jobs" VALUES('94914287-6c0f-4dab-9761-1db4f65068d2','bc3f63d1-696d-4f8e-a34e-72f12338ca0c',0,'http://127.0.0.1:41007','completed','504cc48c86a1492199767d03336faac7',1,'2027-01-02 08:50:21.275537','2027-01-02 08:50:21.377290','2027-01-02 08:50:21.336097','2027-01-02 08:50:21.371999',NULL,NULL,36,12,'{"initial_sitemap": "http://127.0.0.1:41007/sitemap.xml", "pages": [{"url": "http://127.0.0.1:41007/pages/delivery", "content_type": "shipping", "version_id": 1, "changed": false}, {"url": "http://127.0.0.1:41007/pages/contact", "content_type": "contacts", "version_id": 2, "changed": false}, {"url": "http://127.0.0.1:41007/pages/faq", "content_type": "faq", "version_id": 3, "changed": false}, {"url": "http://127.0.0.1:41007/policies/terms-of-service", "content_type": "terms", "version_id": 4, "changed": false}, {"url": "http://127.0.0.1:41007/policies/privacy-policy", "content_type": "terms", "version_id": 5, "changed": false}, {"url": "http://127.0.0.1:41007/policies/refund-policy", "content_type": "terms", "version_id": 6, "changed": false}], "unread": [], "unseen": []}');
INSERT INTO "jobs" VALUES('8a894233-8097-49fe-96b9-a316f50109eb','bc3f63d1-696d-4f8e-a34e-72f12338ca0c',0,'http://127.0.0.1:41007','completed','504cc48c86a1492199767d03336faac7',1,'2027-01-02 08:50:21.407116','2027-01-02 08:50:21.477819','2027-01-02 08:50:21.442362','2027-01-02 08:50:21.469329',NULL,NULL,27,12,'{"initial_sitemap": "http://127.0.0.1:41007/sitemap.xml", "pages": [{"url": "http://127.0.0.1:41007/pages/delivery", "content_type": "shipping", "version_id": 1, "changed": false}, {"url": "http://127.0.0.1:41007/pages/contact", "content_type": "contacts", "version_id": 2, "changed": false}, {"url": "http://127.0.0.1:41007/policies/terms-of-service", "content_type": "terms", "version_id": 4, "changed": false}, {"url": "http://127.0.0.1:41007/policies/privacy-policy", "content_type": "terms", "version_id": 5, "changed": false}, {"url": "http://127.0.0.1:41007/policies/refund-policy", "content_type": "terms", "version_id": 7, "changed": true}], "unread": [{"url": "http://127.0.0.1:41007/pages/faq", "content_type": "faq", "reason": "The server answered 404 Not Found.", "code": "not_found"}], "unseen": []}');
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	endpoint_id TEXT NOT NULL, 
	shop_id TEXT, 
	message_id TEXT NOT NULL, 
	payload JSON NOT NULL, 
	attempts INTEGER NOT NULL, 
	due_at DATETIME NOT NULL, 
	CONSTRAINT outbox_endpoint_id_fk FOREIGN KEY(endpoint_id) REFERENCES endpoints (id) ON DELETE CASCADE, 
	CONSTRAINT outbox_shop_id_fk FOREIGN KEY(shop_id) REFERENCES shops (id) ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES(1,'516ab6eb-2eb4-4e21-9206-520c872cea39','bc3f63d1-696d-4f8e-a34e-72f12338ca0c','msg_7756e6ac77d24df294380a2aa359c233','{"type": "page.changed", "timestamp": "2027-01-02T08:50:21.480Z", "data": {"shop_id": "bc3f63d1-696d-4f8e-a34e-72f12338ca0c", "shop_url": "http://127.0.0.1:41007", "job_id": "8a894233-8097-49fe-96b9-a316f50109eb", "id": 7, "page_id": 6, "at": "2027-01-02T08:50:21.469Z", "kind": "changed", "by_shop": true, "url": "http://127.0.0.1:41007/policies/refund-policy", "content_type": "terms", "old_version_id": 6, "new_version_id": 7, "minor": false, "facts": [{"kind": "return_window", "old": "30 days", "new": "14 days", "sentence": "return window: 30 to 14 days"}], "first_scrape": false, "excerpt": ["You may return unopened goods within[- 30-]{+ 14+} days of delivery for a full refund."]}}',1,'2027-01-02 08:50:22.745474');
INSERT INTO "outbox" VALUES(2,'516ab6eb-2eb4-4e21-9206-520c872cea39','bc3f63d1-696d-4f8e-a34e-72f12338ca0c','msg_2c0d5304db2f4797aaa6cad857ca597c','{"type": "page.removed", "timestamp": "2027-01-02T08:50:21.481Z", "data": {"shop_id": "bc3f63d1-696d-4f8e-a34e-72f12338ca0c", "shop_url": "http://127.0.0.1:41007", "job_id": "8a894233-8097-49fe-96b9-a316f50109eb", "id": 8, "page_id": 3, "at": "2027-01-02T08:50:21.469Z", "kind": "removed", "by_shop": true, "url": "http://127.0.0.1:41007/pages/faq", "content_type": "faq", "old_version_id": 3, "new_version_id": null, "minor": false, "facts": [], "first_scrape": false, "excerpt": []}}',1,'2027-01-02 08:50:23.755667');
CREATE TABLE pages (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	shop_id TEXT NOT NULL, 
	url TEXT NOT NULL, 
	content_type TEXT NOT NULL, 
	version_id BIGINT, 
	changed BOOLEAN NOT NULL, 
	pinned BOOLEAN NOT NULL, 
	last_read_at DATETIME NOT NULL, 
	removed_at DATETIME, 
	stale_since DATETIME, 
	reason TEXT, 
	failed_checks INTEGER NOT NULL, 
	fingerprint TEXT, 
	etag TEXT, 
	last_modified TEXT, 
	recipe TEXT NOT NULL, 
	CONSTRAINT pages_shop_id_fk FOREIGN KEY(shop_id) REFERENCES shops (id) ON DELETE CASCADE
);
INSERT INTO "pages" VALUES(1,'bc3f63d1-696d-4f8e-a34e-72f12338ca0c','http://127.0.0.1:41007/pages/delivery','shipping',1,0,0,'2027-01-02 08:50:21.469329',NULL,NULL,NULL,0,'01fc68e9cf2837a7ace0dd350fed069a 36112ea42f94e941351e436aa8ffe368',NULL,NULL,'1');
INSERT INTO "pages" VALUES(2,'bc3f63d1-696d-4f8e-a34e-72f12338ca0c','http://127.0.0.1:41007/pages/contact','contacts',2,0,0,'2027-01-02 08:50:21.469329',NULL,NULL,NULL,0,'86d392e230e59c1cf0f128cca0c1dc25 0ea7bf42b8cd696bbc859f6b5e639885',NULL,NULL,'1');
INSERT INTO "pages" VALUES(3,'bc3f63d1-696d-4f8e-a34e-72f12338ca0c','http://127.0.0.1:41007/pages/faq','faq',3,0,0,'2027-01-02 08:50:21.371999','2027-01-02 08:50:21.469329',NULL,NULL,0,'c9560bf805f621ccc21ebdb047568fa0 8953943cf244fa8964406283caf683df',NULL,NULL,'1');
INSERT INTO "pages" VALUES(4,'bc3f63d1-696d-4f8e-a34e-72f12338ca0c','http://127.0.0.1:41007/policies/terms-of-service','terms',4,0,0,'2027-01-02 08:50:21.469329',NULL,NULL,NULL,0,'dc238d21f0251689d4edc08c5a0ce259 a9c6ef02143e2d2ca63e69e5d933238e',NULL,NULL,'1');
INSERT INTO "pages" VALUES(5,'bc3f63d1-696d-4f8e-a34e-72f12338ca0c','http://127.0.0.1:41007/policies/privacy-policy','terms',5,0,0,'2027-01-02 08:50:21.469329',NULL,NULL,NULL,0,'ee0097852863a308625d6dbcddfbdc0d 3123248452b172fdcf9522764f7a90b0',NULL,NULL,'1');
INSERT INTO "pages" VALUES(6,'bc3f63d1-696d-4f8e-a34e-72f12338ca0c','http://127.0.0.1:41007/policies/refund-policy','terms',7,1,0,'2027-01-02 08:50:21.469329',NULL,NULL,NULL,0,'50368425408029292ee644d787ab2c67 9be6d8341a51920c79674993b43c045d',NULL,NULL,'1');
CREATE TABLE projects (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	sandbox BOOLEAN NOT NULL, 
	"key" TEXT NOT NULL, 
	url TEXT NOT NULL, 
	scheme_typed BOOLEAN NOT NULL, 
	options JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	last_crawl_id INTEGER, 
	report_id INTEGER
);
INSERT INTO "projects" VALUES(1,0,'http://127.0.0.1:41007/','http://127.0.0.1:41007',1,'{"basic_auth": false, "ignore_robots_txt": false, "follow_nofollow": false, "crawl_sitemap": true, "allow_subdomains": false, "check_external_links": false, "check_assets": true, "pagespeed": true, "user_agent": null, "concurrency": 8, "max_depth": null, "max_pages": 3, "include": [], "exclude": [], "render": "auto", "thresholds": {"slow_response_seconds": 1.0, "page_max_bytes": 1048576, "requests_max": 75, "cache_min_seconds": 86400, "redirect_chain_hops": 2, "title_min_length": 10, "title_max_length": 60, "description_min_length": 50, "description_max_length": 160, "words_min": 200, "duplicate_percent": 90, "dom_max_elements": 1500, "dom_max_depth": 32, "clicks_max": 4, "links_max": 300, "image_max_bytes": 500000, "alt_max_length": 100, "certificate_min_days": 14, "query_variants": 50, "template_pages": 50}}','2027-01-02 08:50:21.522557',1,1);
CREATE TABLE runs (
	id TEXT NOT NULL, 
	spider TEXT NOT NULL, 
	node TEXT, 
	node_name TEXT, 
	created_at DATETIME NOT NULL, 
	started_at DATETIME, 
	has_claimed BOOLEAN NOT NULL, 
	lease_until DATETIME NOT NULL, 
	draining BOOLEAN NOT NULL, 
	ended_at DATETIME, 
	CONSTRAINT runs_pk PRIMARY KEY (id)
);
INSERT INTO "runs" VALUES('504cc48c86a1492199767d03336faac7','shop','http://127.0.0.1:43685','node:43685','2027-01-02 08:50:21.280795','2027-01-02 08:50:21.328794',1,'2027-01-02 08:50:51.337165',1,'2027-01-02 08:50:21.904075');
INSERT INTO "runs" VALUES('19c2c03d0ac447c1ad044ec871ca4da2','audit','http://127.0.0.1:43685','node:43685','2027-01-02 08:50:21.535914','2027-01-02 08:50:21.581294',0,'2027-01-02 08:50:51.686289',1,'2027-01-02 08:50:21.686544');
CREATE TABLE sessions (
	hash TEXT NOT NULL, 
	key_hash TEXT NOT NULL, 
	state JSON NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT sessions_pk PRIMARY KEY (hash)
);
CREATE TABLE shop_keys (
	"key" TEXT NOT NULL, 
	sandbox BOOLEAN NOT NULL, 
	shop_id TEXT NOT NULL, 
	CONSTRAINT shop_keys_pk PRIMARY KEY ("key", sandbox), 
	CONSTRAINT shop_keys_shop_id_fk FOREIGN KEY(shop_id) REFERENCES shops (id) ON DELETE CASCADE
);
INSERT INTO "shop_keys" VALUES('127.0.0.1:41007',0,'bc3f63d1-696d-4f8e-a34e-72f12338ca0c');
CREATE TABLE shops (
	id TEXT NOT NULL, 
	sandbox BOOLEAN NOT NULL, 
	merged_into TEXT, 
	url TEXT NOT NULL, 
	base_path TEXT NOT NULL, 
	scope TEXT, 
	sitemap_url TEXT, 
	webshop_type TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	render TEXT NOT NULL, 
	ignore_robots_txt BOOLEAN NOT NULL, 
	corrections JSON NOT NULL, 
	schedule_enabled BOOLEAN, 
	frequency TEXT NOT NULL, 
	last_modified DATETIME, 
	next_run_at DATETIME, 
	failed_checks INTEGER NOT NULL, 
	last_error TEXT, 
	total_scrapes INTEGER NOT NULL, 
	total_scrape_ms BIGINT NOT NULL, 
	total_pages_read BIGINT NOT NULL, 
	last_scraped_at DATETIME, 
	urls_found INTEGER NOT NULL, 
	CONSTRAINT shops_pk PRIMARY KEY (id), 
	CONSTRAINT shops_merged_into_fk FOREIGN KEY(merged_into) REFERENCES shops (id) ON DELETE CASCADE
);
INSERT INTO "shops" VALUES('bc3f63d1-696d-4f8e-a34e-72f12338ca0c',0,NULL,'http://127.0.0.1:41007','','','http://127.0.0.1:41007/sitemap.xml','custom','2027-01-02 08:50:21.275537','2027-01-02 08:50:21.477721','auto',0,'{"pinned": {}, "excluded": [], "ignore_selectors": [], "ignore_patterns": [], "frequency": "daily"}',1,'weekly',NULL,'2027-01-03 10:09:59.736823',0,NULL,2,63,11,'2027-01-02 08:50:21.469329',12);
CREATE TABLE versions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	page_id INTEGER NOT NULL, 
	hash TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	markdown TEXT NOT NULL, 
	source_url TEXT NOT NULL, 
	source_type TEXT NOT NULL, 
	source BLOB NOT NULL, 
	CONSTRAINT versions_page_id_fk FOREIGN KEY(page_id) REFERENCES pages (id) ON DELETE CASCADE, 
	CONSTRAINT versions_page_id_hash_unique UNIQUE (page_id, hash)
);
INSERT INTO "versions" VALUES(1,1,'b77118367dec8f22451b2fe1ae97b442','2027-01-02 08:50:21.371999','# Delivery information

We pack orders on working days and send them with a tracked courier. Delivery takes 2-4 working days within the UK.

Shipping is free on orders over £40.

## Rates

| Destination | Fee | Carrier |
| --- | --- | --- |
| United Kingdom | £3.95 | Tracked post |
| European Union | £9.95 | Courier |
| Rest of the world | £16.00 | Courier |

## Missed deliveries

If nobody is in, the courier tries again the next day and then holds the parcel for a week.','http://127.0.0.1:41007/pages/delivery','html',X'78018D55CD8EDB3610BEE729A63AF41459BBDBB4485A594090344011F4279B043D8FC9914558E2B02465D740DF66DF649FAC434AD67AB746938BEC21673E72BEF966587FA359C5A323E8E2D037CFEAF4033DDAEDBA205BA40542DD3C03A8078A08AA431F28AE8B31B6E54BD93F6D581C685DEC0D1D1CFB5880621BC98AE3C1E8D8AD35ED8DA2321B535434B1A7E62DF5664FFE08C6B6EC078C862DFC036F6960F844081F3B767535F93E394B5350DEB8147176DC25C0E78011624710053108A218B2A278A0000713BBBCA83C1E7A880C315D2702DBD574D3DED81D78EAD78542CBD628EC0BE83CB5EBA272B8A550E9398BC4573511566F581F333DDAEC41F518C2BA406B79B48A0661A6DCA02F9ADFE8209731720DA2DD8F1006DE9106E69EEDB6AE2434432448F2E9AFD08DA7B30B61EF114D387B58CC618FBD9D673DAA18AAE98C723AA36884E5BA9A23CFD11FFC3BE39CB1DB3295148D255F2AD4FA58341FE79D5CECBC9319CEBB9731335BB8E13116CDEFA38710D91F2FBA2A1415356FE4BB6CD7D59CD8C4F144483DC8C173DEDDF5453D89FBB514C6357F1238543B602F6C0629301CD8EF2435D0780C80564320F98854864917286290082989E2D11BF22B91E6ACD8883B91CF4DF9E2314AD293B1596E9FDFAFEACAE5A317AAA4D4AD274A879FAE21FA87FBBB1757B37377D3DC62A420D7BE91D8881BE993A4FDE89B3A76926288C6E64E91CEE8F2DA3BA2E5BF70966E3AD995042DB1BAF96C4D9464DE4BCE9A0771D112AE9BFBBBEF56AFBE5FCC4F73CE8E83B09F7C9EC0FC3C7A768416048FED12777FF7EA1CE6CD44D945845B4902B8CD3449117A7D0672FDC3EAEA6AB1FF8B225B1327B510F4AB0941329A3BD02CB4B9E697162CA72E04E1DCD8E7F9ACB98C52567105DC8A78F2BAA5BF6352411681D4DF42C7BD0E79CFA157D483CC27C0DCA753A112ADD5497D75CB1C97161D6592A6EE138FDE340F1DFB745A9CB494245E57E2FA3F51B9FB54EA89D4862AB7C597625AFCAB68DEBDFEF0057CEE8D123A2A49600825B765209FC6751A0EB292EA34AF7C2590F3668FEA58BA842C83E28FC986C9FE4A1019B0A3D50BC62DC5D1DBA94BA72DE99073DAEAEA44BBB4FAB78ADDF1A7A7EF88F4622ADA43ADEA349C8D96C9CEBC332433D9CA7C2BC0732FAF9936D8F3565848033ABF1B6310D54CBE6105F5668C916DF35A29725290D99CE7B6D8F909903ECE4FEBBFB7516BB5');
INSERT INTO "versions" VALUES(2,2,'0343a0217324cdbc9b6102c590f05c19','2027-01-02 08:50:21.371999','# Contact us

We answer every message within one working day.

- E-mail: [hello@demo.shopcrawl.example](mailto:hello@demo.shopcrawl.example)
- Phone: +44 20 7946 0123, Monday to Friday, 9:00 to 17:00

## Postal address

Demo Tea Shop  
12 Example Street  
London EC1A 1AA  
United Kingdom','http://127.0.0.1:41007/pages/contact','html',X'78018D554B73DB3610BEFB576C79C825A668A99EBA51204E34AE73699B3875323943C04AC408C4B200284533FDF15910B4A56892C61709FBC03EBEFDB014BF6852F1D02134B1B5F585487F60A5DB2C0A744552A0D4F5058068314A508DF401E3A2E8E3BAFC9DED8F06275B5C143B83FB8E7C2C40918BE8D8716F746C161A7746613908F95634D1627DCB6E5245E803FC077F604BF011253C34D4892A7B9C65D01894375D34E44E921CC35C828C101B84C87102C76181358A5A0CB037B11994CACBBD854810FD014C0472935C95356E0B1EEDA250D291334ADA021A8FEB4551757283A14A8D71C5099A2A632356A40F0312DAEC405919C2A290CE51EF14B60C42B992BEA8DFE19E6B315C05E2760EA1A52D6A20B2E436A2E2AB438814127D3A32B2F23175519F6123470F27876BDF7A779E74AF62A8728E32E7286A865654E3CDD3E847FFC6749D719B7268D238F4A5925A1F8AFA61B40C7395C932003C58BF1F73004BAEA867A8DEF71E42247FF8AEAB924C98FA967F9FCCA21A1BCB18674044CB89C7BE9BE90975D869CAE3E8EACF08D2853D17873BE4C9F2CC03D731CCDD389E321FC96FB943D0F2301155C7D77AA63DA3614D7D5772063B3FE29EC448F306ADA5379AD939498C1AC833C12FB2ED2C16F5FF595343A2E2D06386FB866B98C3CBEB6B985DC1CDABEBDFE06A3AFBF512FE26C7152546BEF5864F97F06A7E7595E4E90D1F720C51A55A4533ABEF2944698167E3B945EE7FC6FA513AA3CACAD7D319DCE56AE1217AC42858F91767240777B7D3254C97CBA4FAE44C644AFEC9F8686AB9F61CBEBE48D5578FE88B35517CA268466FE01FB779646C7E2C1AAD499348FCCDA753447E74EBE9898DCFFA3977D6F2DFA27EBBFCF0135FB246197EC5DC401B4A5A97017DDA4CE971B006680DA3E699813A6F76521DCA2E45E63EEFB30C597E6610DE2FBDD34F31FEC1D87B1798CB9A775132F1888F444AC378849D49FF425177787DBE3C99D9C9EF382B919693D1BCD888B6067927397EC50578B2BCB8B59196368C425A50C3DAEC032FCCEC1B2620567D8CE4EAA552D8F13B1DC5716FB13CAC4026E2F015F90AC7E70773');
INSERT INTO "versions" VALUES(3,3,'d3647b6cb1f54cf53f44fbe1e67a3ef6','2027-01-02 08:50:21.371999','# Frequently asked questions

**How should I store my tea?**

Keep it in a closed tin, away from light and from anything that smells strongly.

**Can I change my order?**

Yes, until it has been packed. Write to us with your order number.

**Which ways to pay do you accept?**

Debit cards, credit cards and bank transfer.

**Is the packaging recyclable?**

The pouches and the boxes are plain paper, and go in with your other paper.','http://127.0.0.1:41007/pages/faq','html',X'78018D554D8FDC360CBDE757B03EF414AF915BD1685C0459040D02A4691320E8919638B6B0B2A848F24C0DF4C797923DBBC9EE36D9CB8C29F1F3F191523F19D6790D04539E5DFF4C953F70E8C74343BE290784A67F06A066CA087AC298281F9A251FDB5FE4FE72E171A64373B2740E1C73039A7D262F8A676BF2743074B29ADA2A6C56D96647FD9B485F16D1732B60BA210322A56CD927F817AE6966F844081F270EAADB2CEE45349474B4A1987C15F4FFDD3E07CC9027822C7E93F815414E34CF94E06CF3540F75C4B383CC90E30A3603FBAB2D6B67FD0D44728746A3676F35BA06A648C743D3051C297547FC5260EB36DCD4C066AD28197B02ED30A54383DEF3E235CD52783B606CFAF774963CAC644074F32BA4990B16CC8EFDA83A31AD2E8A4B8AE55350C74BD8A6BF8713EE1A1EABD9B7DA21B259744EDD16A3DD6234BDC0ACBADDF26BEF77FA930DC1FAB12D9D45EB29B61A8D599BFEE37E537B5E6F2AB8F5F6719F15281C78C94DFFC71221658EEBA3AA1A854CFD6BF9BDBD56DD5ED886F106889A25F05EF7F4E23BB412A317D21E2364B62E5558D332CF18D7FE773E97E62FCEC0DB9A12C1BC96527E53DD45A7B02FF4EF8842A185F52023E13849B3B2F5C2AD33AE708C3C83B3E39401BDD944F4ABF4D78F1BDBD24CCE258911A5BF6EBD525D2894B94DEAD1F45EA397BC6400FD5813E328647890DADF949EC3E2B37525C109130C441E026A61D4157C8E360BF719969DED2B0BFED515F8651E283E2D99CF93D51348B5A9380B52B561105F805A53C80FD2BAA641D2916E1A494F473217A94234A04C558EE8D3F1A909BC95C032C5A52E1C0BB091F42AF335387A10FC5351E4454F32E2A523C570E07F8A14E5C60975C451A0280D94EB914B63EB2ED8D011FDB8293C00A7F0A1BB704F1D99F3ED802EB24ECBEC8986B3FDDDBC6E6BC290B3278A323ED7FB5721B8EA44F53B5675F67499883284BA0EC58F6CEA427AF3EACF1FF86767B595FD2505CCA9E5639B28969D5D56839C001F613F79A2A310ED09F5DA86E259EAFCB0C9D289223FD1896CD6C59B5B1F7F515EA2BC0DA54DDB55FAD691EA2EB0CB98FEAC39AC2FEF3F23326AA56977BD5265355B232B9DF9C6926C642FDBAD81C84E9E3463D1F1282894F55C1F8C25097336DD74056A587266DFBFAAC457DD2EEE5B5BE4FA00C8DAA9EFEB7F78F970C3');
INSERT INTO "versions" VALUES(4,4,'b083e7821b1c6ea06691169ce288b6a5','2027-01-02 08:50:21.371999','# Terms of service

Last updated: 4 March 2026

## 1. The contract

These terms and conditions govern every order. A contract is made when we confirm that your order has been sent.

## 2. Prices and payment

Prices include VAT. The goods remain ours until they have been paid for in full.

## 3. Liability

We are liable for loss that is a foreseeable result of our breaking these terms. Your statutory rights are not affected.

## 4. Governing law

The law of England and Wales applies to this agreement.','http://127.0.0.1:41007/policies/terms-of-service','html',X'78018D5541AFDB360CBEF757703EF4B4C47B6FC530B48E818775DBA5DBDAF5A1C58E8C44DB42644993E40406F6E34BCA4ED266DDDA4B628914497DDF47AAF9467B95E74030E4D1B64F1AF9038BAEDF55E42AD920D4ED138066A48CA0068C89F2AE9A72B7F991ED6783C39176D5D1D029F8982B50DE6572EC78323A0F3B4D47A3685316CBA96CB2A5F691E298C07790288A07FC032F69F4F048086F071F9A7AF1BBC9A329A9684236DE7D94EA36D8B78019F24090395AE268BCE01DE5474A703279289B2AE2C942F690E30C268377DBA5426BDC0122D95DA5D0796714DA0A8648DDAEAA83B746194A75960B6C7CB7592F2090D50B66CDDEEBB920A4CD1194C59476153AE727A7686470367B8C55FB3B9DB82EC315111D9E431AFD8134786FBDEB9B9A8F96101292A27C32E2782EA36A6FD0C2D5C36139F6A977885E4F2AA77AC9B15972544C0236F57AF2E3E857FFC184605CBF1156D1388A1B855ACF55FB76B514BE8BA5805DAC9F8F893DA3867B3FE5AAFD638A90B28FF3675D15B290DA9FF8F7626EEAF5620BC60B20CDC889D77B0F77FF9214BBDE3129A17D8529C3143466D2CFE119FC86510D70FFDDFD0F4D1D44E9F7EDDD161E592F72CD888AF3F29E1CE5CD243212B1A2D3E2A08DA82F41EF8F141D10FFCEE02393B485874B04605E47660E4E033966580C9D89E3A2C4D93300E50C0C98604FEC935818DB4B41F75B781DB92F96B40167D1CDA5ACD5649CB213E778F7F0B8D4DF7BAF134B578001CE916072D9B0C8079A39D3919654018D86CE4760AF6EB2F69AF6FB2DBC32B837D664E66605E13D014602CB064BE59CF5292D37E16BA26C314C54CCFC35596EA64EF2C33E121E584052C119C82DFC25A694314FA20188A61F32C7E11CCE67C0AE23C5545DAB7AB6855F0BDA12C9E2E9529970C66BC9F6B3EB797AE9C2D27BB4025C08963BB574B8B419F6914AFB2D8165B2D46705359DF7CCF22AA68907A274107B58D35EBB2E140D6BB24648971E5CBE44A64DCDAEFF73AA7490125D4B2B89C4BE7CA6C3BFABF69787375FF0FDEF91743B18BF325088E6886ADE9461C7F764B9C91A96F55706E17939397D89F127E52972DB08478B297D1AA8A9CFB073DF3D553ECC2F6E9F046E5621EDCA552303D6681ED4DE1F0CF15C753CA32A88DEF2A3A40D5ADFF39813F6CB333025D6C3E29BB6D0ECA79CBD6B1F94A2C084ACCB75F6F2BA8C71165B79213F008D0D5813');
INSERT INTO "versions" VALUES(5,5,'a43e66b39e3c2b16d20b97b648bcc5d8','2027-01-02 08:50:21.371999','# Privacy policy

This policy says which personal data we collect and why.

## What we collect

- Your name and address, to deliver your order
- Your e-mail address, to send the receipt

## Your rights

You may ask us to show, correct or erase your personal data at any time. We keep invoices for six years, as the law requires.','http://127.0.0.1:41007/policies/privacy-policy','html',X'78018D55C96EDB3010BDE72BA63AF41445684E452B0B285AF4D83540D1E3841C5B84290E43527605F4E33B2495C431BA5D6C93B33FBE79EE9F695669F104639AEC70D1E72FB0E8769B865C932F08F57001D04F9410D4882152DA3473DAB62FC57E6F7038D1A639183A7A0EA901C52E9113C7A3D169DC683A18456D39D4A86492A5E1533007540B78B646BE7EC23B9A186E08E1EBC8BEEFAAD759154D5105E393617752E869AA4BC004692448922B4A2E39C88DE289221C4D1ACBA50A78B490185258C024607755BBB3C6ED2190DD340A1D3BA3D0363006DA6E9AAEF46A2876BE36DFD6E633585D45ABBF65BD146CB43980B218E3A641E778768A2681A5BDC5D00C1FE8285D19E98768FF0AE2C47BD2C06CD9EDFA4E424B8A9C9242FE2958E37D13CD708614AE1E0E4BD8536F1F58CF2AC5AED6686B8D6610A0FB6E8D3CCDFEE83F1AEF8DDBB5F93DD1380AAD42AD9766F8BA5ACA4B174B81BA587F9F13778219DEF29C9AE1E31C20260ECB6F5D150A8586B7F2F960EEBB75B08A7105A49FA4F03AF7F8E28C4CE2F8429EC40F3719E295601117817B346A044F21B2430B1A85D8479241AC2595009D1697E5AAEF7CE6FFF5F02D33E7D141125F8B61967511CCAC19BEB34C9317A0840A3C8162BCCCB4D264CD81022CD98383BC63DF49C0691CB5328485D3A848D241E66E2045C2F31AD377B962EEA7D40B6637A6B8F6E2F31D4CB800C63DCC31D716D21F2F65A8205984D9012860A4DACAD3D9653A740B2433D1157C23D8137930EEC0B2B211B6121ACD0F5848565FD64A924B6B168FD2DEDD6C64D68A541EAABB7F907ECB9C1E585BA12A9494E91F49EC0B2556908453EF2A5C8514F740FD29AA1052659A6466AAC2947FC56CF1AE19DEBFF99C59F517DFAC4579BF658029B6BC6D23852C5F795FE406780BEBCD7F263A178AA752F59F49447C66A71FC4E60BA539B85828574D4286D3B12A5F0A7C7E78AED82FAFCFD555F89D1FEDF1ADFAAC57468BEA31EF0D894C3959F906025B51776DD0F24E50C80B5534758E4290EA1BAFA0BF9D536237BC518A326BD7E32A65722EAA28942D7F35BF00DF661AEF');
INSERT INTO "versions" VALUES(6,6,'767116fb072082fd46377939557a0873','2027-01-02 08:50:21.371999','# Returns and refunds

You may return unopened goods within 30 days of delivery for a full refund.

## How to make a return

1. Write to us with your order number.
2. Pack the goods and attach the label that we send you.
3. We refund the way you paid, once the parcel is back with us.','http://127.0.0.1:41007/policies/refund-policy','html',X'78018D554D6FDB300CBDEF57703EEC54D76B771936C740B161D869EBD601C58E8CC4C442645193E40406F6E347C94EBF90A1BD2491483E918F8F4CFB5AB34A9327E8D360BB576DFE028B6EBBAAC855F9825077AF00DA811282EA31444AAB6A4C9BFABDD88F068703ADAABDA183E7902A50EC1239713C189DFA95A6BD515497C31C954CB2D4FDA4340617019D86409BD1E9087FE1330D0CBF08E1A667DF36B3EB93A73445158C4F86DD83D74EE09D0126483D4112C0288072901BC503453898D4974B15F0602131A4308149C0EE7CCED31AB793D4ECAA52E8D81985B6825E725D558D676B94A1D8CCA9D7E53C65D69A99B676CD7A2A2469B3076531C65585CEF1E8140DC24FBDC65075DFE8204919498768F701E2C03BD2C06CD96DDB46420B4486A4907F0AE978CCA1EA9EB0858B87C312F6D8DB07D6A34AB199DFA8E737AA4EC86E9B25F221FABD7F6FBC376E5BE7C6A271146A855A4BB1378BA5B4BC580AD3C57A1A13B74219AE794C55F77D0C101387E9A4AB42D152F7493EEFCC6DB31436733C13D20EF2F052777F714A55E27D217DF1DD6F1E61C0495A9A9507A3634F4ED8DE328BF6B21E8C83776F41E3148137A0C99A3D8928361C0061335ABB28F5BC6D7C1E90CBEE2B4BFF586077242E33B23C78295696A11242ADE96E83492242867191DDC4523B07E929B87158531040F15BDCAF51ED8A6CE7C4F280604AA8FA7269714D22D72CE4034124B10ADC23805B5AF22C010729593CC0A3D167A26E25A9C84C780C4A80447AEBFC5E1987312E386D93B3CFF934477EDB0D73BA13E1588A2B0A93C4EF35E94B878FCC6585CE1CE6261E6BFC5F54D197CA5DCF4253A5F1CFC56CF04FD57DB9FAF10CFE715AA58021D6BCA92385BC96B2FCE526777BB97921900F668F6ABA9BFBEBF90CF31E7821C893DD7162833D066A9B23EDA2E6378AFDF4F1E9C21459E6A6DDF7AACDEBC768D961CC3B43B2759C4C700581AD6C6D6DD0F25658C82BA86CC831CA6E9C7DE339B4EB312576DD9552E4A521CB71D94C722E4B4E045FFE42FE01CDE00BBA');
INSERT INTO "versions" VALUES(7,6,'f2dfd9ac570db2608cd481b42ae4a7fd','2027-01-02 08:50:21.469329','# Returns and refunds

You may return unopened goods within 14 days of delivery for a full refund.

## How to make a return

1. Write to us with your order number.
2. Pack the goods and attach the label that we send you.
3. We refund the way you paid, once the parcel is back with us.','http://127.0.0.1:41007/policies/refund-policy','html',X'78018D554D6FDB300CBDF757703EEC54D768B1C3B039068A0DC34E5BB70E287664242616228B9A242730B01F3F4A76FA850CED258944F2897C7C64DA379A559A3C419F06DB9DB5F90B2CBAEDAA2257E50B42DD9D01B4032504D563889456D59836F57BB11F0D0E075A557B4307CF2155A0D82572E278303AF52B4D7BA3A82E87392A9964A9FB49690C2E023A0D8136A3D311FEC2671A187E11C26DCFBE6D66D7674F698A2A189F0CBB47AF9DC03B074C907A8224805100E520378A078A7030A92F972AE0C142624861029380DDC59CA7356E27A9D955A5D0B1330A6D05BDE4BAAA1ACFD62843B19953AFCB79CAAC35336DED9AF55448D2660FCA628CAB0A9DE3D1291A849F7A8DA1EABED1419232920ED1EE03C48177A481D9B2DBB68D8416880C4921FF14D2F19843D53D630B170F8725ECA9B70FAC47956233BF51CF6F549D90DD364BE463F407FFDE786FDCB6CE8D45E328D40AB596626F174B6979B114A68BF534266E85325CF398AAEEFB1820260ED3495785A2A5EE937CDE9BDB66296CE67826A41DE4E1A5EEFEF294AAC4FB52FAE2BBDF3CC28093B4342B0F46C79E9CB0BD6516ED653D180797EF40E3148137A0C99A3D8928361C0061335ABB28F5A26D7C1E90ABEE2B4BFF586077242E33B23C78255696A11242ADE9EE82492242867191DDC4523B07E929B87158531040F15BDC6F50ED8A6CE7C4F280604AA8FA7269714D22D72CE4034124B10ADC13803B5AF22C010729593CC0A3D1E7A26E25A9C84C780C4A80447AEBFC5E1987312E386D93B3CFF934477EDB0D73BA17E1588A2B0A93C41F34E94B878FCC6585CE1CE6261E6BFC5F54D197CA5DCF4253A5F12FC56CF04FD57DB9FEF102FE715AA58021D6BCA92385BC96B2FCE526777BB97925900F668F6ABA9FFB9BF90CF31E7825C8B3DD7162833D056A9B23EDA2E6B78AFDF4F1F9C21459E6A63DF4AACDEBC768D961CC3B43B2759C4C700581AD6C6D6DD0F25658C82BA86CC831CA6E9C7DE305B4EB312576DDB552E4A521CB71D94C722E4B4E045FFE42FE01D4540BBC');
CREATE INDEX projects_by_key ON projects ("key");
CREATE INDEX runs_by_ended_at ON runs (ended_at);
CREATE INDEX sessions_by_expires_at ON sessions (expires_at);
CREATE INDEX shops_by_merged_into ON shops (merged_into);
CREATE INDEX shops_by_sandbox_created_at_id_merged_into ON shops (sandbox, created_at, id, merged_into);
CREATE INDEX shops_by_schedule_enabled_next_run_at ON shops (schedule_enabled, next_run_at);
CREATE INDEX crawls_by_ended_at ON crawls (ended_at);
CREATE INDEX crawls_by_project_id ON crawls (project_id);
CREATE INDEX jobs_by_sandbox_created_at_id ON jobs (sandbox, created_at, id);
CREATE INDEX jobs_by_shop_id_created_at ON jobs (shop_id, created_at);
CREATE INDEX jobs_by_shop_id_status ON jobs (shop_id, status);
CREATE INDEX jobs_by_status_created_at ON jobs (status, created_at);
CREATE INDEX jobs_by_status_sandbox ON jobs (status, sandbox);
CREATE UNIQUE INDEX one_running_job_a_shop ON jobs (shop_id) WHERE status = 'running';
CREATE INDEX pages_by_shop_id ON pages (shop_id);
CREATE INDEX pages_by_url ON pages (url);
CREATE INDEX shop_keys_by_shop_id ON shop_keys (shop_id);
CREATE INDEX crawl_issues_by_crawl_id_type_position ON crawl_issues (crawl_id, type, position);
CREATE INDEX crawl_pages_by_crawl_id_links_end ON crawl_pages (crawl_id, links_end);
CREATE INDEX events_by_page_id_id ON events (page_id, id);
CREATE INDEX events_by_sandbox_at_id ON events (sandbox, at, id);
CREATE INDEX events_by_sandbox_by_shop_id ON events (sandbox, by_shop, id);
CREATE INDEX events_by_sandbox_id ON events (sandbox, id);
CREATE INDEX events_by_shop_id_id ON events (shop_id, id);
CREATE INDEX events_by_url ON events (url);
CREATE INDEX outbox_by_endpoint_id_due_at_id ON outbox (endpoint_id, due_at, id);
CREATE INDEX outbox_by_shop_id ON outbox (shop_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('api_keys',1);
INSERT INTO "sqlite_sequence" VALUES('pages',6);
INSERT INTO "sqlite_sequence" VALUES('versions',7);
INSERT INTO "sqlite_sequence" VALUES('events',8);
INSERT INTO "sqlite_sequence" VALUES('outbox',2);
INSERT INTO "sqlite_sequence" VALUES('projects',1);
INSERT INTO "sqlite_sequence" VALUES('crawls',1);
COMMIT;
