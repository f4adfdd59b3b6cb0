






CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);



CREATE TABLE public.api_keys (
    id bigint NOT NULL,
    hash text NOT NULL,
    prefix text NOT NULL,
    name text NOT NULL,
    scopes json NOT NULL,
    created_at timestamp without time zone NOT NULL,
    revoked_at timestamp without time zone
);



CREATE SEQUENCE public.api_keys_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;



ALTER SEQUENCE public.api_keys_id_seq OWNED BY public.api_keys.id;



CREATE TABLE public.crawl_graph (
    crawl_id bigint NOT NULL,
    "position" bigint NOT NULL
);



CREATE TABLE public.crawl_issues (
    crawl_id bigint NOT NULL,
    "position" bigint NOT NULL,
    url text NOT NULL,
    type text NOT NULL,
    category text NOT NULL,
    severity text NOT NULL,
    issue text NOT NULL,
    details text NOT NULL,
    count bigint NOT NULL,
    identity bigint NOT NULL,
    is_new boolean NOT NULL,
    is_fixed boolean NOT NULL
);



CREATE TABLE public.crawl_links (
    crawl_id bigint NOT NULL,
    id bigint NOT NULL,
    target_id bigint NOT NULL,
    anchor text NOT NULL,
    placement text NOT NULL,
    nofollow boolean NOT NULL,
    internal boolean NOT NULL
);



CREATE TABLE public.crawl_pages (
    crawl_id bigint NOT NULL,
    "position" bigint NOT NULL,
    url_id bigint NOT NULL,
    url text NOT NULL,
    kind text NOT NULL,
    status integer NOT NULL,
    depth integer NOT NULL,
    indexable boolean NOT NULL,
    title text NOT NULL,
    links_end bigint NOT NULL,
    links bytea NOT NULL,
    entry bytea NOT NULL
);



CREATE TABLE public.crawl_records (
    crawl_id bigint NOT NULL,
    batch bigint NOT NULL,
    records bytea NOT NULL
);



CREATE TABLE public.crawl_urls (
    crawl_id bigint NOT NULL,
    id bigint NOT NULL,
    url text NOT NULL,
    role text,
    depth integer NOT NULL,
    in_sitemap boolean NOT NULL,
    done boolean NOT NULL,
    status integer,
    redirect_id bigint
);



CREATE TABLE public.crawls (
    id bigint NOT NULL,
    project_id bigint NOT NULL,
    previous_id bigint,
    options json NOT NULL,
    started_at timestamp without time zone NOT NULL,
    ended_at timestamp without time zone,
    error text,
    run_id text,
    tries bigint NOT NULL,
    in_terminal boolean NOT NULL,
    needs_credentials boolean NOT NULL,
    paused boolean NOT NULL,
    stopping boolean NOT NULL,
    replaced boolean NOT NULL,
    start_url text,
    has_sitemap boolean,
    has_robots_txt boolean,
    complete boolean,
    checked boolean NOT NULL,
    batches bigint NOT NULL,
    discovered bigint NOT NULL,
    total_urls bigint NOT NULL,
    total_pages bigint NOT NULL,
    total_links bigint NOT NULL,
    total_issues bigint NOT NULL,
    page_issues bigint NOT NULL,
    issue_counts json NOT NULL,
    new_issues bigint,
    fixed_issues bigint,
    depth bigint NOT NULL,
    progress bigint NOT NULL,
    speed double precision NOT NULL,
    memory_mb double precision NOT NULL,
    peak_memory_mb double precision NOT NULL,
    measuring_pagespeed boolean NOT NULL,
    pagespeed json,
    pagespeed_error text
);



CREATE SEQUENCE public.crawls_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;



ALTER SEQUENCE public.crawls_id_seq OWNED BY public.crawls.id;



CREATE TABLE public.endpoints (
    id text NOT NULL,
    sandbox boolean NOT NULL,
    shop_id text,
    kind text NOT NULL,
    name text NOT NULL,
    url text NOT NULL,
    secret text,
    topics json NOT NULL,
    skip_minor boolean NOT NULL,
    created_at timestamp without time zone NOT NULL,
    claim text,
    free_at timestamp without time zone NOT NULL,
    failures integer NOT NULL,
    last_error text,
    last_delivered_at timestamp without time zone
);



CREATE TABLE public.events (
    id bigint NOT NULL,
    shop_id text NOT NULL,
    sandbox boolean NOT NULL,
    page_id bigint NOT NULL,
    job_id text NOT NULL,
    at timestamp without time zone NOT NULL,
    kind text NOT NULL,
    by_shop boolean NOT NULL,
    url text NOT NULL,
    content_type text NOT NULL,
    old_version_id bigint,
    new_version_id bigint,
    minor boolean NOT NULL,
    facts json NOT NULL
);



CREATE SEQUENCE public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;



ALTER SEQUENCE public.events_id_seq OWNED BY public.events.id;



CREATE TABLE public.job_counts (
    sandbox boolean NOT NULL,
    status text NOT NULL,
    jobs bigint NOT NULL
);



CREATE TABLE public.jobs (
    id text NOT NULL,
    shop_id text NOT NULL,
    sandbox boolean NOT NULL,
    url text NOT NULL,
    status text NOT NULL,
    run_id text,
    tries integer NOT NULL,
    created_at timestamp without time zone NOT NULL,
    updated_at timestamp without time zone NOT NULL,
    started_at timestamp without time zone,
    completed_at timestamp without time zone,
    error text,
    error_code text,
    scrape_time_ms integer,
    urls_found integer,
    result json
);



CREATE TABLE public.outbox (
    id bigint NOT NULL,
    endpoint_id text NOT NULL,
    shop_id text,
    message_id text NOT NULL,
    payload json NOT NULL,
    attempts integer NOT NULL,
    due_at timestamp without time zone NOT NULL
);



CREATE SEQUENCE public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;



ALTER SEQUENCE public.outbox_id_seq OWNED BY public.outbox.id;



CREATE TABLE public.pages (
    id bigint NOT NULL,
    shop_id text NOT NULL,
    url text NOT NULL,
    content_type text NOT NULL,
    version_id bigint,
    changed boolean NOT NULL,
    pinned boolean NOT NULL,
    last_read_at timestamp without time zone NOT NULL,
    removed_at timestamp without time zone,
    stale_since timestamp without time zone,
    reason text,
    failed_checks integer NOT NULL,
    fingerprint text,
    etag text,
    last_modified text,
    recipe text NOT NULL
);



CREATE SEQUENCE public.pages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;



ALTER SEQUENCE public.pages_id_seq OWNED BY public.pages.id;



CREATE TABLE public.projects (
    id bigint NOT NULL,
    sandbox boolean NOT NULL,
    key text NOT NULL,
    url text NOT NULL,
    scheme_typed boolean NOT NULL,
    options json NOT NULL,
    created_at timestamp without time zone NOT NULL,
    last_crawl_id bigint,
    report_id bigint
);



CREATE SEQUENCE public.projects_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;



ALTER SEQUENCE public.projects_id_seq OWNED BY public.projects.id;



CREATE TABLE public.runs (
    id text NOT NULL,
    spider text NOT NULL,
    node text,
    node_name text,
    created_at timestamp without time zone NOT NULL,
    started_at timestamp without time zone,
    has_claimed boolean NOT NULL,
    lease_until timestamp without time zone NOT NULL,
    draining boolean NOT NULL,
    ended_at timestamp without time zone
);



CREATE TABLE public.sessions (
    hash text NOT NULL,
    key_hash text NOT NULL,
    state json NOT NULL,
    expires_at timestamp without time zone NOT NULL
);



CREATE TABLE public.shop_keys (
    key text NOT NULL,
    sandbox boolean NOT NULL,
    shop_id text NOT NULL
);



CREATE TABLE public.shops (
    id text NOT NULL,
    sandbox boolean NOT NULL,
    merged_into text,
    url text NOT NULL,
    base_path text NOT NULL,
    scope text,
    sitemap_url text,
    webshop_type text NOT NULL,
    created_at timestamp without time zone NOT NULL,
    updated_at timestamp without time zone NOT NULL,
    render text NOT NULL,
    ignore_robots_txt boolean NOT NULL,
    corrections json NOT NULL,
    schedule_enabled boolean,
    frequency text NOT NULL,
    last_modified timestamp without time zone,
    next_run_at timestamp without time zone,
    failed_checks integer NOT NULL,
    last_error text,
    total_scrapes integer NOT NULL,
    total_scrape_ms bigint NOT NULL,
    total_pages_read bigint NOT NULL,
    last_scraped_at timestamp without time zone,
    urls_found integer NOT NULL
);



CREATE TABLE public.versions (
    id bigint NOT NULL,
    page_id bigint NOT NULL,
    hash text NOT NULL,
    created_at timestamp without time zone NOT NULL,
    markdown text NOT NULL,
    source_url text NOT NULL,
    source_type text NOT NULL,
    source bytea NOT NULL
);



CREATE SEQUENCE public.versions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;



ALTER SEQUENCE public.versions_id_seq OWNED BY public.versions.id;



ALTER TABLE ONLY public.api_keys ALTER COLUMN id SET DEFAULT nextval('public.api_keys_id_seq'::regclass);



ALTER TABLE ONLY public.crawls ALTER COLUMN id SET DEFAULT nextval('public.crawls_id_seq'::regclass);



ALTER TABLE ONLY public.events ALTER COLUMN id SET DEFAULT nextval('public.events_id_seq'::regclass);



ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);



ALTER TABLE ONLY public.pages ALTER COLUMN id SET DEFAULT nextval('public.pages_id_seq'::regclass);



ALTER TABLE ONLY public.projects ALTER COLUMN id SET DEFAULT nextval('public.projects_id_seq'::regclass);



ALTER TABLE ONLY public.versions ALTER COLUMN id SET DEFAULT nextval('public.versions_id_seq'::regclass);



INSERT INTO public.alembic_version VALUES ('0001');



INSERT INTO public.api_keys VALUES (1, 'a0474832613ef674c5056d159db50cd9e57ffb150bfb8370ecf4cdfddcbc949d', 'shopcrawl_live_5baf42', 'billing', '["scrape", "batch", "sessions"]', '2027-01-02 08:50:26.048294', NULL);






INSERT INTO public.crawl_issues VALUES (1, 0, 'http://127.0.0.1:40171/', 'title_too_long', 'seo', 'warning', 'Title too long', '63 characters: "Loose-leaf tea, picked and packed in small lots | Demo Tea Shop"', 1, -7945900028363475751, false, false);
INSERT INTO public.crawl_issues VALUES (1, 1, 'http://127.0.0.1:40171/', 'thin_content', 'content', 'warning', 'Thin content', 'The main text has 42 words.', 1, -8070525709436837320, false, false);
INSERT INTO public.crawl_issues VALUES (1, 2, 'http://127.0.0.1:40171/products/shipping-container-caddy', 'thin_content', 'content', 'warning', 'Thin content', 'The main text has 22 words.', 1, 8565735918176469283, false, false);
INSERT INTO public.crawl_issues VALUES (1, 3, 'http://127.0.0.1:40171/products/shipping-container-caddy', 'product_field_missing', 'shop', 'error', 'Product data incomplete', 'The product lacks image.', 1, -8737363159440124036, false, false);
INSERT INTO public.crawl_issues VALUES (1, 4, 'http://127.0.0.1:40171/products/smoked-oolong', 'thin_content', 'content', 'warning', 'Thin content', 'The main text has 18 words.', 1, -3807421930406505144, false, false);
INSERT INTO public.crawl_issues VALUES (1, 5, 'http://127.0.0.1:40171/products/smoked-oolong', 'product_field_missing', 'shop', 'error', 'Product data incomplete', 'The product lacks image.', 1, 7354702505423192828, false, false);
INSERT INTO public.crawl_issues VALUES (1, 6, 'http://127.0.0.1:40171/', 'no_compression', 'performance', 'notice', 'No compression', 'A page, script or style sheet is sent uncompressed. Found on 3 URLs, such as http://127.0.0.1:40171/, http://127.0.0.1:40171/products/shipping-container-caddy, http://127.0.0.1:40171/products/smoked-oolong', 3, 2141861125397739958, false, false);
INSERT INTO public.crawl_issues VALUES (1, 7, 'http://127.0.0.1:40171/', 'canonical_relative', 'indexability', 'notice', 'Relative canonical', 'The canonical URL is relative, so each mirror of the site names itself. Found on 3 URLs, such as http://127.0.0.1:40171/, http://127.0.0.1:40171/products/shipping-container-caddy, http://127.0.0.1:40171/products/smoked-oolong', 3, 8690099211058678232, false, false);
INSERT INTO public.crawl_issues VALUES (1, 8, 'http://127.0.0.1:40171/', 'missing_csp', 'security', 'notice', 'No content security policy', 'Nothing limits where the page may load scripts from. Found on 3 URLs, such as http://127.0.0.1:40171/, http://127.0.0.1:40171/products/shipping-container-caddy, http://127.0.0.1:40171/products/smoked-oolong', 3, 724781084061880874, false, false);
INSERT INTO public.crawl_issues VALUES (1, 9, 'http://127.0.0.1:40171/', 'missing_nosniff', 'security', 'notice', 'No nosniff', 'Browsers may guess a reply''s type, and run an upload as a script. Found on 3 URLs, such as http://127.0.0.1:40171/, http://127.0.0.1:40171/products/shipping-container-caddy, http://127.0.0.1:40171/products/smoked-oolong', 3, -7777631820541134775, false, false);
INSERT INTO public.crawl_issues VALUES (1, 10, 'http://127.0.0.1:40171/', 'missing_frame_options', 'security', 'notice', 'Framing allowed', 'Any site may show the page in a frame and trick visitors into clicking on it. Found on 3 URLs, such as http://127.0.0.1:40171/, http://127.0.0.1:40171/products/shipping-container-caddy, http://127.0.0.1:40171/products/smoked-oolong', 3, -3904930327456713150, false, false);
INSERT INTO public.crawl_issues VALUES (1, 11, 'http://127.0.0.1:40171/', 'missing_referrer_policy', 'security', 'notice', 'No referrer policy', 'The browser decides how much of the page''s URL other sites learn. Found on 3 URLs, such as http://127.0.0.1:40171/, http://127.0.0.1:40171/products/shipping-container-caddy, http://127.0.0.1:40171/products/smoked-oolong', 3, 3902062457390854787, false, false);
INSERT INTO public.crawl_issues VALUES (1, 12, 'http://127.0.0.1:40171/', 'server_disclosure', 'security', 'notice', 'Software version disclosed', 'The server header says "BaseHTTP/0.6 Python/3.11.7". Found on 3 URLs, such as http://127.0.0.1:40171/, http://127.0.0.1:40171/products/shipping-container-caddy, http://127.0.0.1:40171/products/smoked-oolong', 3, -8277224088210960796, false, false);
INSERT INTO public.crawl_issues VALUES (1, 13, 'http://127.0.0.1:40171/', 'missing_open_graph', 'social', 'notice', 'No Open Graph tags', 'Without Open Graph tags, a shared link gets a poor preview. Found on 3 URLs, such as http://127.0.0.1:40171/, http://127.0.0.1:40171/products/shipping-container-caddy, http://127.0.0.1:40171/products/smoked-oolong', 3, -1240296574530881164, false, false);
INSERT INTO public.crawl_issues VALUES (1, 14, 'http://127.0.0.1:40171/', 'missing_twitter_card', 'social', 'notice', 'No Twitter card', 'The page has no twitter:card tag, which chooses the layout of its preview on X. Found on 3 URLs, such as http://127.0.0.1:40171/, http://127.0.0.1:40171/products/shipping-container-caddy, http://127.0.0.1:40171/products/smoked-oolong', 3, 4405394739431427611, false, false);
INSERT INTO public.crawl_issues VALUES (1, 15, 'http://127.0.0.1:40171/', 'no_structured_data', 'seo', 'notice', 'No structured data', 'The page has no JSON-LD, microdata or RDFa.', 1, -870166965607083074, false, false);
INSERT INTO public.crawl_issues VALUES (1, 16, 'http://127.0.0.1:40171/products/shipping-container-caddy', 'offer_recommended_missing', 'shop', 'notice', 'Recommended product data missing', 'The product lacks shippingDetails, hasMerchantReturnPolicy, brand. Found on 2 URLs, such as http://127.0.0.1:40171/products/shipping-container-caddy, http://127.0.0.1:40171/products/smoked-oolong', 2, 8351530705087278662, false, false);



INSERT INTO public.crawl_links VALUES (1, 0, 0, 'Demo Tea Shop', 'navigation', false, true);
INSERT INTO public.crawl_links VALUES (1, 1, 7, 'Tea', 'navigation', false, true);
INSERT INTO public.crawl_links VALUES (1, 2, 8, 'Shipping container tea caddy', 'navigation', false, true);
INSERT INTO public.crawl_links VALUES (1, 3, 9, 'Our story', 'navigation', false, true);
INSERT INTO public.crawl_links VALUES (1, 4, 10, 'Cart', 'navigation', false, true);
INSERT INTO public.crawl_links VALUES (1, 5, 7, 'Smoked oolong', 'content', false, true);
INSERT INTO public.crawl_links VALUES (1, 6, 8, 'Shipping container tea caddy', 'content', false, true);
INSERT INTO public.crawl_links VALUES (1, 7, 11, 'Winter blend', 'content', false, true);
INSERT INTO public.crawl_links VALUES (1, 8, 1, 'Delivery', 'footer', false, true);
INSERT INTO public.crawl_links VALUES (1, 9, 3, 'Contact', 'footer', false, true);
INSERT INTO public.crawl_links VALUES (1, 10, 6, 'FAQ', 'footer', false, true);
INSERT INTO public.crawl_links VALUES (1, 11, 4, 'Terms of service', 'footer', false, true);
INSERT INTO public.crawl_links VALUES (1, 12, 5, 'Privacy policy', 'footer', false, true);
INSERT INTO public.crawl_links VALUES (1, 13, 2, 'Returns and refunds', 'footer', false, true);



INSERT INTO public.crawl_pages VALUES (1, 0, 0, 'http://127.0.0.1:40171/', 'page', 200, 0, true, 'Loose-leaf tea, picked and packed in small lots | Demo Tea Shop', 14, '\x000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000d000000', '\x780195924f6bdc3010c5bfca3067356b6f16167ceea5905b7b2bc5a8f2d45657d60869cc669bf6bbf73921905e0ac1074bbfd17bf3477ae2ad261e78312bc3e1d01fcf771dbe7e3875fdb93fb0e366deb636069d848763d739b668096b7e506df22189ff4126de5189e12213f93c51f1cfcb98a9ad3e254a6a8d7ed3475995be88a7cf8b1678af627e9ca4851a8b45cdef3775e48d6c91bd026a70c50624e82a8daed1966718aabf263225ab378a469aef907de9df9f6f971d79f8ca9fd09a69b8f037907b10fcaf5a270c6acbc6c3e9e8b84a2b9a9b8c16570c0c83ed7ac73efb74b3181a0f4f3cabce49c6372c6f29b9576e7e1e570467a93cec913f8e751e81773536861e4dea1bf2b3691ed3f45251cc0822df9862be40d29f1ccbe3bf0c371a576440786fe21233c45c40d0ec24c51694ee3828bcb28d762bfbe51b6c0e8bad09875afc05d49fefe15e658a5502cee94bc550faac3906ffff7786b4f2e8bfef2fcbea26a8b3567dedfa2f4b54e2b7');
INSERT INTO public.crawl_pages VALUES (1, 1, 8, 'http://127.0.0.1:40171/products/shipping-container-caddy', 'page', 200, 1, true, 'Shipping container tea caddy | Demo Tea Shop', 25, '\x000000000100000002000000030000000400000008000000090000000a0000000b0000000c0000000d000000', '\x7801a553cb6edb3010fc158267d97a34405a9dd22640d05303b8b7a210188a9118535c825cd5715dff7b87721c2497e650e840ed7077b933431ee41c9d6ce5c81cdab2ac9bcb7585af6e2faafab22e43a47ed69cca34da10ac1f569a3c2beb4d5c69d5f77b59c8c48ae7d469ea8d6c9baa2a245b76f8979be722f15224d828b1148a3fe2c64c24be03d88c14d06832acbade241d6d604bfe9d0e85502c78344bcf84160880689a4c123bcba3c8a08e6ae70493e0b8179605f9358e1aeb779ae79c46b63f7e62fd705a77147bb09c3d836653c86852209f4cc776025bc856d585545eb93d5b9d647b9003d1e04cf70af3b373c51967357413360713659b778e85a4a1039cab113068b089af90c744be733d263ac8ab2cab79c2388b7d09fe253d9a49ad290e2070c5fb906db83b9908c4ab3ce93f7d4156dace48bafe7cb36a2a84f4f060e242e7dcf05b46b013a2d5b95f7d01eee7f87a8ed178bd077efbe50ea8faa5ac53f7d659ce60be696f472dbffa0d93decae311725b708a10b173d66f716c0d5141f20d863b6627c886edecd0d67a282203109cd79bc023ea0ab9e8e3b97bd6216b558e3c392425fb1b93d71fab4fd9c8de46a39147271b50a93c79abd57f3e0dcc659ed47d7e0c1c67032231d2d9ebbf85672d2a');
INSERT INTO public.crawl_pages VALUES (1, 2, 7, 'http://127.0.0.1:40171/products/smoked-oolong', 'page', 200, 1, true, 'Smoked oolong | Demo Tea Shop', 36, '\x000000000100000002000000030000000400000008000000090000000a0000000b0000000c0000000d000000', '\x78019d924f8fd33010c5bf8ae573b649ca9f424e2b404248485da9dc108abcce6c62ea78227b42b794fdee3ca754daee11e5e0f8e799f19b373ee9397adde841646acab25e6f5615beba795dd59bba9c2277b39554a691f7d4dd307b0ebd2e741223736a2d77a49b7555155a9c78fcebdd12a9ce91ea8ffa4423ab6f64d46ee009992389693b4a36ba491c8797298532a2642025c849c8c106c4f248491d9c0c0bb4d11cbc1256128fca89e2b042eda17e592dc3b56ebeffc0faeabc1e3876103e07d14dfdaed091d2c421512b6e440368bfaa0b6d82f1477136e9e6a47be6de53fb8c85d9fbe2c2c5f4ed88c39ea26ef2c953a1b96f8173363602dd42f119f99938b4be83a293beb51c841e21671943c21c921d68342b8ed9eb5b394ed9d9bbf3304082c94aafad064efb1974bbfd7a535715f6fcf0407169e052629b094ea6e86caef07ef526072edb8f738c14ec11f8f3873b50f3cb386fee9d7792617e22d7daca2f61276cf7fae909fe3a3411e15aeb5dd8e3d61a2ea2ab2b8677e246f884e33c92bd0bb0404f20b8afa34906e4157a312448fbaff16c4e39c8e81194dc6f08af37ebb779729d8b6411c767df9169020767cdffbc6988a147739f5fb1c499a03e46be4cf42f29e90e7f');






INSERT INTO public.crawl_urls VALUES (1, 1, 'http://127.0.0.1:40171/pages/delivery', 'page', 1, true, false, NULL, NULL);
INSERT INTO public.crawl_urls VALUES (1, 2, 'http://127.0.0.1:40171/policies/refund-policy', 'page', 1, true, false, NULL, NULL);
INSERT INTO public.crawl_urls VALUES (1, 3, 'http://127.0.0.1:40171/pages/contact', 'page', 1, true, false, NULL, NULL);
INSERT INTO public.crawl_urls VALUES (1, 4, 'http://127.0.0.1:40171/policies/terms-of-service', 'page', 1, true, false, NULL, NULL);
INSERT INTO public.crawl_urls VALUES (1, 5, 'http://127.0.0.1:40171/policies/privacy-policy', 'page', 1, true, false, NULL, NULL);
INSERT INTO public.crawl_urls VALUES (1, 6, 'http://127.0.0.1:40171/pages/faq', 'page', 1, true, false, NULL, NULL);
INSERT INTO public.crawl_urls VALUES (1, 9, 'http://127.0.0.1:40171/pages/about', 'page', 1, true, false, NULL, NULL);
INSERT INTO public.crawl_urls VALUES (1, 10, 'http://127.0.0.1:40171/cart', 'page', 1, false, false, NULL, NULL);
INSERT INTO public.crawl_urls VALUES (1, 11, 'http://127.0.0.1:40171/products/winter-blend', 'page', 1, false, false, NULL, NULL);
INSERT INTO public.crawl_urls VALUES (1, 0, 'http://127.0.0.1:40171/', 'page', 0, true, true, 200, NULL);
INSERT INTO public.crawl_urls VALUES (1, 8, 'http://127.0.0.1:40171/products/shipping-container-caddy', 'page', 1, true, true, 200, NULL);
INSERT INTO public.crawl_urls VALUES (1, 7, 'http://127.0.0.1:40171/products/smoked-oolong', 'page', 1, true, true, 200, NULL);



INSERT INTO public.crawls VALUES (1, 1, NULL, '{"basic_auth": false, "ignore_robots_txt": false, "follow_nofollow": false, "crawl_sitemap": true, "allow_subdomains": false, "check_external_links": false, "check_assets": true, "pagespeed": true, "user_agent": null, "concurrency": 8, "max_depth": null, "max_pages": 3, "include": [], "exclude": [], "render": "auto", "thresholds": {"slow_response_seconds": 1.0, "page_max_bytes": 1048576, "requests_max": 75, "cache_min_seconds": 86400, "redirect_chain_hops": 2, "title_min_length": 10, "title_max_length": 60, "description_min_length": 50, "description_max_length": 160, "words_min": 200, "duplicate_percent": 90, "dom_max_elements": 1500, "dom_max_depth": 32, "clicks_max": 4, "links_max": 300, "image_max_bytes": 500000, "alt_max_length": 100, "certificate_min_days": 14, "query_variants": 50, "template_pages": 50}}', '2027-01-02 08:50:26.444135', '2027-01-02 08:50:26.613866', NULL, NULL, 1, false, false, false, false, false, 'http://127.0.0.1:40171/', true, true, false, true, 2, 12, 3, 3, 36, 17, 6, '{"warning": {"title_too_long": 1, "thin_content": 3}, "error": {"product_field_missing": 2}, "notice": {"no_compression": 1, "canonical_relative": 1, "missing_csp": 1, "missing_nosniff": 1, "missing_frame_options": 1, "missing_referrer_policy": 1, "server_disclosure": 1, "missing_open_graph": 1, "missing_twitter_card": 1, "no_structured_data": 1, "offer_recommended_missing": 1}}', NULL, NULL, 1, 100, 21.95, 102.3, 102.6, false, NULL, NULL);



INSERT INTO public.endpoints VALUES ('65c9312b-9734-44c4-b3be-348452d9d658', false, NULL, 'webhook', 'http://127.0.0.1:35643', 'http://127.0.0.1:35643', 'whsec_AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA', '["changes"]', false, '2027-01-02 08:50:26.120172', NULL, '2027-01-02 08:50:29.711391', 2, 'The receiver answered 503.', NULL);



INSERT INTO public.events VALUES (1, 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', false, 1, '709b9401-d01a-40eb-8a9e-11b31d88ed1d', '2027-01-02 08:50:26.234334', 'added', false, 'http://127.0.0.1:40171/pages/delivery', 'shipping', NULL, 1, false, '[]');
INSERT INTO public.events VALUES (2, 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', false, 2, '709b9401-d01a-40eb-8a9e-11b31d88ed1d', '2027-01-02 08:50:26.234334', 'added', false, 'http://127.0.0.1:40171/pages/contact', 'contacts', NULL, 2, false, '[]');
INSERT INTO public.events VALUES (3, 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', false, 3, '709b9401-d01a-40eb-8a9e-11b31d88ed1d', '2027-01-02 08:50:26.234334', 'added', false, 'http://127.0.0.1:40171/pages/faq', 'faq', NULL, 3, false, '[]');
INSERT INTO public.events VALUES (4, 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', false, 4, '709b9401-d01a-40eb-8a9e-11b31d88ed1d', '2027-01-02 08:50:26.234334', 'added', false, 'http://127.0.0.1:40171/policies/terms-of-service', 'terms', NULL, 4, false, '[]');
INSERT INTO public.events VALUES (5, 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', false, 5, '709b9401-d01a-40eb-8a9e-11b31d88ed1d', '2027-01-02 08:50:26.234334', 'added', false, 'http://127.0.0.1:40171/policies/privacy-policy', 'terms', NULL, 5, false, '[]');
INSERT INTO public.events VALUES (6, 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', false, 6, '709b9401-d01a-40eb-8a9e-11b31d88ed1d', '2027-01-02 08:50:26.234334', 'added', false, 'http://127.0.0.1:40171/policies/refund-policy', 'terms', NULL, 6, false, '[]');
INSERT INTO public.events VALUES (7, 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', false, 6, 'e766ddab-3206-4db5-b0ac-2e496c2c6c45', '2027-01-02 08:50:26.38571', 'changed', true, 'http://127.0.0.1:40171/policies/refund-policy', 'terms', 6, 7, false, '[{"kind": "return_window", "old": "30 days", "new": "14 days", "sentence": "return window: 30 to 14 days"}]');
INSERT INTO public.events VALUES (8, 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', false, 3, 'e766ddab-3206-4db5-b0ac-2e496c2c6c45', '2027-01-02 08:50:26.38571', 'removed', true, 'http://127.0.0.1:40171/pages/faq', 'faq', 3, NULL, false, '[]');



INSERT INTO public.job_counts VALUES (false, 'completed', 2);



INSERT INTO public.jobs VALUES ('709b9401-d01a-40eb-8a9e-11b31d88ed1d', 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', false, 'http://127.0.0.1:40171', 'completed', 'f9a858864a0c49d0ae14229287d8707c', 1, '2027-01-02 08:50:26.129267', '2027-01-02 08:50:26.246494', '2027-01-02 08:50:26.19687', '2027-01-02 08:50:26.234334', NULL, NULL, 37, 12, '{"initial_sitemap": "http://127.0.0.1:40171/sitemap.xml", "pages": [{"url": "http://127.0.0.1:40171/pages/delivery", "content_type": "shipping", "version_id": 1, "changed": false}, {"url": "http://127.0.0.1:40171/pages/contact", "content_type": "contacts", "version_id": 2, "changed": false}, {"url": "http://127.0.0.1:40171/pages/faq", "content_type": "faq", "version_id": 3, "changed": false}, {"url": "http://127.0.0.1:40171/policies/terms-of-service", "content_type": "terms", "version_id": 4, "changed": false}, {"url": "http://127.0.0.1:40171/policies/privacy-policy", "content_type": "terms", "version_id": 5, "changed": false}, {"url": "http://127.0.0.1:40171/policies/refund-policy", "content_type": "terms", "version_id": 6, "changed": false}], "unread": [], "unseen": []}');
INSERT INTO public.jobs VALUES ('e766ddab-3206-4db5-b0ac-2e496c2c6c45', 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', false, 'http://127.0.0.1:40171', 'completed', 'f9a858864a0c49d0ae14229287d8707c', 1, '2027-01-02 08:50:26.31566', '2027-01-02 08:50:26.397028', '2027-01-02 08:50:26.362965', '2027-01-02 08:50:26.38571', NULL, NULL, 23, 12, '{"initial_sitemap": "http://127.0.0.1:40171/sitemap.xml", "pages": [{"url": "http://127.0.0.1:40171/pages/delivery", "content_type": "shipping", "version_id": 1, "changed": false}, {"url": "http://127.0.0.1:40171/pages/contact", "content_type": "contacts", "version_id": 2, "changed": false}, {"url": "http://127.0.0.1:40171/policies/terms-of-service", "content_type": "terms", "version_id": 4, "changed": false}, {"url": "http://127.0.0.1:40171/policies/privacy-policy", "content_type": "terms", "version_id": 5, "changed": false}, {"url": "http://127.0.0.1:40171/policies/refund-policy", "content_type": "terms", "version_id": 7, "changed": true}], "unread": [{"url": "http://127.0.0.1:40171/pages/faq", "content_type": "faq", "reason": "The server answered 404 Not Found.", "code": "not_found"}], "unseen": []}');



INSERT INTO public.outbox VALUES (1, '65c9312b-9734-44c4-b3be-348452d9d658', 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', 'msg_896f9e4c80284435a1745e9140f4570e', '{"type": "page.changed", "timestamp": "2027-01-02T08:50:26.401Z", "data": {"shop_id": "fe622af1-6a52-41bb-b069-fc36f7d9b1c4", "shop_url": "http://127.0.0.1:40171", "job_id": "e766ddab-3206-4db5-b0ac-2e496c2c6c45", "id": 7, "page_id": 6, "at": "2027-01-02T08:50:26.385Z", "kind": "changed", "by_shop": true, "url": "http://127.0.0.1:40171/policies/refund-policy", "content_type": "terms", "old_version_id": 6, "new_version_id": 7, "minor": false, "facts": [{"kind": "return_window", "old": "30 days", "new": "14 days", "sentence": "return window: 30 to 14 days"}], "first_scrape": false, "excerpt": ["You may return unopened goods within[- 30-]{+ 14+} days of delivery for a full refund."]}}', 1, '2027-01-02 08:50:27.687279');
INSERT INTO public.outbox VALUES (2, '65c9312b-9734-44c4-b3be-348452d9d658', 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', 'msg_5c3030dd572f4b1c836ad24fd256cc5d', '{"type": "page.removed", "timestamp": "2027-01-02T08:50:26.402Z", "data": {"shop_id": "fe622af1-6a52-41bb-b069-fc36f7d9b1c4", "shop_url": "http://127.0.0.1:40171", "job_id": "e766ddab-3206-4db5-b0ac-2e496c2c6c45", "id": 8, "page_id": 3, "at": "2027-01-02T08:50:26.385Z", "kind": "removed", "by_shop": true, "url": "http://127.0.0.1:40171/pages/faq", "content_type": "faq", "old_version_id": 3, "new_version_id": null, "minor": false, "facts": [], "first_scrape": false, "excerpt": []}}', 1, '2027-01-02 08:50:28.711812');



INSERT INTO public.pages VALUES (1, 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', 'http://127.0.0.1:40171/pages/delivery', 'shipping', 1, false, false, '2027-01-02 08:50:26.38571', NULL, NULL, NULL, 0, '01fc68e9cf2837a7ace0dd350fed069a 36112ea42f94e941351e436aa8ffe368', NULL, NULL, '1');
INSERT INTO public.pages VALUES (2, 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', 'http://127.0.0.1:40171/pages/contact', 'contacts', 2, false, false, '2027-01-02 08:50:26.38571', NULL, NULL, NULL, 0, '86d392e230e59c1cf0f128cca0c1dc25 0ea7bf42b8cd696bbc859f6b5e639885', NULL, NULL, '1');
INSERT INTO public.pages VALUES (4, 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', 'http://127.0.0.1:40171/policies/terms-of-service', 'terms', 4, false, false, '2027-01-02 08:50:26.38571', NULL, NULL, NULL, 0, 'dc238d21f0251689d4edc08c5a0ce259 a9c6ef02143e2d2ca63e69e5d933238e', NULL, NULL, '1');
INSERT INTO public.pages VALUES (5, 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', 'http://127.0.0.1:40171/policies/privacy-policy', 'terms', 5, false, false, '2027-01-02 08:50:26.38571', NULL, NULL, NULL, 0, 'ee0097852863a308625d6dbcddfbdc0d 3123248452b172fdcf9522764f7a90b0', NULL, NULL, '1');
INSERT INTO public.pages VALUES (6, 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', 'http://127.0.0.1:40171/policies/refund-policy', 'terms', 7, true, false, '2027-01-02 08:50:26.38571', NULL, NULL, NULL, 0, '50368425408029292ee644d787ab2c67 9be6d8341a51920c79674993b43c045d', NULL, NULL, '1');
INSERT INTO public.pages VALUES (3, 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4', 'http://127.0.0.1:40171/pages/faq', 'faq', 3, false, false, '2027-01-02 08:50:26.234334', '2027-01-02 08:50:26.38571', NULL, NULL, 0, 'c9560bf805f621ccc21ebdb047568fa0 8953943cf244fa8964406283caf683df', NULL, NULL, '1');



INSERT INTO public.projects VALUES (1, false, 'http://127.0.0.1:40171/', 'http://127.0.0.1:40171', true, '{"basic_auth": false, "ignore_robots_txt": false, "follow_nofollow": false, "crawl_sitemap": true, "allow_subdomains": false, "check_external_links": false, "check_assets": true, "pagespeed": true, "user_agent": null, "concurrency": 8, "max_depth": null, "max_pages": 3, "include": [], "exclude": [], "render": "auto", "thresholds": {"slow_response_seconds": 1.0, "page_max_bytes": 1048576, "requests_max": 75, "cache_min_seconds": 86400, "redirect_chain_hops": 2, "title_min_length": 10, "title_max_length": 60, "description_min_length": 50, "description_max_length": 160, "words_min": 200, "duplicate_percent": 90, "dom_max_elements": 1500, "dom_max_depth": 32, "clicks_max": 4, "links_max": 300, "image_max_bytes": 500000, "alt_max_length": 100, "certificate_min_days": 14, "query_variants": 50, "template_pages": 50}}', '2027-01-02 08:50:26.436788', 1, 1);



INSERT INTO public.runs VALUES ('d25f1733811d4042afbd3f96554a26e5', 'audit', 'http://127.0.0.1:38813', 'node:38813', '2027-01-02 08:50:26.453585', '2027-01-02 08:50:26.501916', false, '2027-01-02 08:50:56.616395', true, '2027-01-02 08:50:26.617305');
INSERT INTO public.runs VALUES ('f9a858864a0c49d0ae14229287d8707c', 'shop', 'http://127.0.0.1:38813', 'node:38813', '2027-01-02 08:50:26.139997', '2027-01-02 08:50:26.189999', true, '2027-01-02 08:50:56.201315', true, '2027-01-02 08:50:26.815329');






INSERT INTO public.shop_keys VALUES ('127.0.0.1:40171', false, 'fe622af1-6a52-41bb-b069-fc36f7d9b1c4');



INSERT INTO public.shops VALUES ('fe622af1-6a52-41bb-b069-fc36f7d9b1c4', false, NULL, 'http://127.0.0.1:40171', '', '', 'http://127.0.0.1:40171/sitemap.xml', 'custom', '2027-01-02 08:50:26.129267', '2027-01-02 08:50:26.396727', 'auto', false, '{"pinned": {}, "excluded": [], "ignore_selectors": [], "ignore_patterns": [], "frequency": "daily"}', true, 'weekly', NULL, '2027-01-03 09:37:17.814363', 0, NULL, 2, 60, 11, '2027-01-02 08:50:26.38571', 12);



INSERT INTO public.versions VALUES (1, 1, 'b77118367dec8f22451b2fe1ae97b442', '2027-01-02 08:50:26.234334', '# Delivery information

We pack orders on working days and send them with a tracked courier. Delivery takes 2-4 working days within the UK.

Shipping is free on orders over £40.

## Rates

| Destination | Fee | Carrier |
| --- | --- | --- |
| United Kingdom | £3.95 | Tracked post |
| European Union | £9.95 | Courier |
| Rest of the world | £16.00 | Courier |

## Missed deliveries

If nobody is in, the courier tries again the next day and then holds the parcel for a week.', 'http://127.0.0.1:40171/pages/delivery', 'html', '\x78018d55cd8edb3610bee729a63af41459bbdbb4485a594090344011f4279b043d8fc9914558e2b02465d740df66df649fac434ad67ab746938bec21673e72bef966587fa359c5a323e8e2d037cfeaf4033ddaedba205ba40542dd3c03a8078a08aa431f28ae8b31b6e54bd93f6d581c685dec0d1d1cfb5880621bc98ae3c1e8d8ad35ed8da2321b535434b1a7e62df5664ffe08c6b6ec078c862dfc036f6960f844081f3b767535f93e394b5350deb8147176dc25c0e78011624710053108a218b2a278a0000713bbbca83c1e7a880c315d2702dbd574d3ded81d78ead78542cbd628ec0be83cb5eba272b8a550e9398bc4573511566f581f333ddaec41f518c2ba406b79b48a0661a6dca02f9adfe8209731720da2dd8f1006de9106e69eedb6ae2434432448f2e9afd08da7b30b61ef114d387b58cc618fbd9d673daa18aae98c723aa36884e5ba9a23cfd11ffc3be39cb1db3295148d255f2ad4fa58341fe79d5cecbc9319cebb9731335bb8e13116cdefa38710d91f2fba2a1415356fe4bb6cd7d59cd8c4f144483dc8c173deddf5453d89fbb514c6357f1238543b602f6c0629301cd8ef2435d0780c80564320f98854864917286290082989e2d11bf22b91e6acd8883b91cf4df9e2314ad293b1596e9fdfafeacae5a317aaa4d4ad274a879fae21fa87fbbb1757b37377d3dc62a420d7be91d8881be993a4fde89b3a76926288c6e64e91cee8f2da3ba2e5bf70966e3ad995042db1baf96c4d9464de4bce9a0771d112ae9bfbbbef56afbe5fcc4f73ce8e83b09f7c9ec0fc3c7a768416048fed12777ff7ea1ce6cd44d945845b4902b8cd3449117a7d0672fdc3eaea6ab1ff8b225b1327b510f4ab0941329a3bd02cb4b9e697162ca72e04e1dcd8e7f9acb98c52567105dc8a78f2baa5bf6352411681d4df42c7bd0e79cfa157d483cc27c0dca753a112add5497d75cb1c97161d6592a6ee138fde340f1dfb745a9cb494245e57e2fa3f51b9fb54ea89d4862ab7c597625afcab68debdfef0057cee8d123a2a49600825b765209fc6751a0eb292ea34af7c2590f3668fea58ba842c83e28fc986c9fe4a1019b0a3d50bc62dc5d1dba94ba72de99073daeaea44bbb4fab78addf1a7a7ef88f4622ada43adea349c8d96c9cebc332433d9ca7c2bc0732faf9936d8f3565848033abf1b6310d54cbe6105f5668c916df35a29725290d99ce7b6d8f909903ece4febbfb7516bb5');
INSERT INTO public.versions VALUES (2, 2, '0343a0217324cdbc9b6102c590f05c19', '2027-01-02 08:50:26.234334', '# Contact us

We answer every message within one working day.

- E-mail: [hello@demo.shopcrawl.example](mailto:hello@demo.shopcrawl.example)
- Phone: +44 20 7946 0123, Monday to Friday, 9:00 to 17:00

## Postal address

Demo Tea Shop  
12 Example Street  
London EC1A 1AA  
United Kingdom', 'http://127.0.0.1:40171/pages/contact', 'html', '\x78018d554b73db3610befb576c79c825a668a99eba51204e34ae73699b3875323943c04ac408c4b200284533fdf15910b4a56892c61709fbc03ebefdb014bf6852f1d02134b1b5f585487f60a5db2c0a744552a0d4f5058068314a508df401e3a2e8e3bafc9ded8f06275b5c143b83fb8e7c2c40918be8d8716f746c161a7746613908f95634d1627dcb6e5245e803fc077f604bf011253c34d4892a7b9c65d01894375d34e44e921cc35c828c101b84c87102c76181358a5a0cb037b11994cacbbd854810fd014c0472935c95356e0b1eeda250d291334ada021a8feb4551757283a14a8d71c5099a2a632356a40f0312daec405919c2a290ce51ef14b60c42b992bea8dfe19e6b315c05e2760ea1a52d6a20b2e436a2e2ab438814127d3a32b2f23175519f6123470f27876bdf7a779e74af62a8728e32e7286a865654e3cdd3e847ffc6749d719b7268d238f4a5925a1f8afa61b40c7395c932003c58bf1f73004baea867a8def71e42247ff8aeab924c98fa967f9fcca21a1bcb18674044cb89c7be9be90975d869cae3e8eacf08d2853d17873be4c9f2cc03d731ccdd389e321fc96fb943d0f2301155c7d77aa63da3614d7d5772063b3fe29ec448f306ada5379ad939498c1ac833c12fb2ed2c16f5ff595343a2e2d06386fb866b98c3cbeb6b985dc1cdabebdfe06a3afbf512fe26c7152546bef5864f97f06a7e7595e4e90d1f720c51a55a4533abef2944698167e3b945ee7fc6fa513aa3cacad7d319dce56ae1217ac42858f91767240777b7d3254c97cba4fae44c644afec9f8686ab9f61cbebe48d5578fe88b35517ca268466fe01fb779646c7e2c1aad499348fccda753447e74ebe9898dcffa3977d6f2dfa27ebbfcf0135fb246197ec5dc401b4a5a97017dda4ce971b006680da3e699813a6f76521dca2e45e63eefb30c597e6610de2fbdd34f31fec1d87b1798cb9a775132f1888f444ac378849d49ff425177787dbe3c99d9c9ef382b919693d1bcd888b6067927397ec50578b2bcb8b59196368c425a50c3daec032fccec1b2620567d8ce4eaa552d8f13b1dc5716fb13cac4026e2f015f90ac7e70773');
INSERT INTO public.versions VALUES (3, 3, 'd3647b6cb1f54cf53f44fbe1e67a3ef6', '2027-01-02 08:50:26.234334', '# Frequently asked questions

**How should I store my tea?**

Keep it in a closed tin, away from light and from anything that smells strongly.

**Can I change my order?**

Yes, until it has been packed. Write to us with your order number.

**Which ways to pay do you accept?**

Debit cards, credit cards and bank transfer.

**Is the packaging recyclable?**

The pouches and the boxes are plain paper, and go in with your other paper.', 'http://127.0.0.1:40171/pages/faq', 'html', '\x78018d554d8fdc360cbde757b03ef414af915bd1685c0459040d02a4691320e8919638b6b0b2a848f24c0df4c797923dbbc9ee36d9cb8c29f1f3f191523f19d6790d04539e5dff4c953f70e8c74343be290784a67f06a066ca087ac298281f9a251fdb5fe4fe72e171a64373b2740e1c73039a7d262f8a676bf2743074b29ada2a6c56d96647fd9b485f16d1732b60ba210322a56cd927f817ae6966f844081f270eaadb2cee45349474b4a1987c15f4ffdd3e07cc9027822c7e93f815414e34cf94e06cf3540f75c4b383cc90e30a3603fbab2d6b67fd0d44728746a3676f35ba06a648c743d3051c297547fc5260eb36dcd4c066ad28197b02ed30a54383def3e235cd52783b606cfaf774963cac644074f32ba4990b16cc8efda83a31ad2e8a4b8ae55350c74bd8a6bf8713ee1a1eabd9b7da21b259744edd16a3dd6234bdc0acbaddf26bef77fa930dc1fab12d9d45eb29b61a8d599bfee37e537b5e6f2ab8f5f6719f15281c78c94dffc71221658eeba3aa1a854cfd6bf9bdbd56dd5ed886f106889a25f05ef7f4e23bb412a317d21e2364b62e5558d332cf18d7fe773e97e62fcec0db9a12c1bc96527e53dd45a7b02ff4ef8842a185f52023e13849b3b2f5c2ad33ae708c3c83b3e39401bdd944f4abf4d78f1bdbd24cce258911a5bf6ebd525d2894b94dead1f45ea397bc6400fd5813e328647890dadf949ec3e2b37525c109130c441e026a61d4157c8e360bf719969ded2b0bfed515f8651e283e2d99cf93d51348b5a9380b52b561105f805a53c80fd2baa641d2916e1a494f473217a94234a04c558ee8d3f1a909bc95c032c5a52e1c0bb091f42af335387a10fc5351e4454f32e2a523c570e07f8a14e5c60975c451a0280d94eb914b63eb2ed8d011fdb8293c00a7f0a1bb704f1d99f3ed802eb24ecbec8986b3fdddbc6e6bc290b3278a323ed7fb5721b8ea44f53b5675f67499883284ba0ec58f6cea427af3eacf1ff86767b595fd2505cca9e5639b28969d5d56839c001f613f79a2a310ed09f5da86e259eafcb0c9d289223fd1896cd6c59b5b1f7f515ea2bc0da54ddb55fad691ea2eb0cb98feac39ac2fef3f23326aa56977bd5265355b232b9df9c6926c642fdbad81c84e9e3463d1f1282894f55c1f8c25097336dd74056a587266dfbfaac457dd2eee5b5be4fa00c8daa9efeb7f78f970c3');
INSERT INTO public.versions VALUES (4, 4, 'b083e7821b1c6ea06691169ce288b6a5', '2027-01-02 08:50:26.234334', '# Terms of service

Last updated: 4 March 2026

## 1. The contract

These terms and conditions govern every order. A contract is made when we confirm that your order has been sent.

## 2. Prices and payment

Prices include VAT. The goods remain ours until they have been paid for in full.

## 3. Liability

We are liable for loss that is a foreseeable result of our breaking these terms. Your statutory rights are not affected.

## 4. Governing law

The law of England and Wales applies to this agreement.', 'http://127.0.0.1:40171/policies/terms-of-service', 'html', '\x78018d5541afdb360cbef757703ef4b4c47b6fc530b48e818775dba5dbdaf5a1c58e8c44db42644993e40406f6e34bca4ed266ddda4b628914497ddf47aaf9467b95e74030e4d1b64f1af9038baedf55e42ad920d4ed138066a48ca0068c89f2ae9a72b7f991ed6783c39176d5d1d029f8982b50de6572ec78323a0f3b4d47a3685316cba96cb2a5f691e298c07790288a07fc032f69f4f048086f071f9a7af1bbc9a329a9684236de7d94ea36d8b78019f24090395ae268bce01de5474a703279289b2ae2c942f690e30c268377dba5426bdc0122d95da5d0796714da0a8648ddaeaa83b746194a75960b6c7cb7592f2090d50b66cddeebb920a4cd1194c59476153ae727a7686470367b8c55fb3b9db82ec315111d9e431afd8134786fbdeb9b9a8f96101292a27c32e2782ea36a6fd0c2d5c36139f6a977885e4f2aa77ac9b15972544c0236f57af2e3e857ffc184605cbf1156d1388a1b855acf55fb76b514be8ba5805dac9f8f893da3867b3fe5aafd638a90b28ff3675d15b290da9ff8f7626eeaf5620bc60b20cdc889d77b0f77ff9214bbde3129a17d8529c3143466d2cfe119fc86510d70ffddfd0f4d1d44e9f7eddd161e592f72cd888af3f29e1ce5cd243212b1a2d3e2a08da82f41ef8f141d10ffcee02393b485874b04605e47660e4e033966580c9d89e3a2c4d93300e50c0c98604fec935818db4b41f75b781db92f96b40167d1cda5acd5649cb213e778f7f0b8d4df7baf134b578001ce916072d9b0c8079a39d3919654018d86ce4760af6eb2f69af6fb2dbc32b837d664e66605e13d014602cb064be59cf5292d37e16ba26c314c54ccfc35596ea64ef2c33e121e584052c119c82dfc25a694314fa20188a61f32c7e11cce67c0ae23c5545dab7ab6855f0bda12c9e2e9529970c66bc9f6b3eb797ae9c2d27bb4025c08963bb574b8b419f6914afb2d8165b2d46705359df7ccf22aa68907a274107b58d35ebb2e140d6bb24648971e5cbe44a64dcdaeff73aa7490125d4b2b89c4be7ca6c3bfabf69787375ff0fdef91743b18bf325088e6886ade9461c7f764b9c91a96f55706e17939397d89f127e52972db08478b297d1aa8a9cfb073df3d553ecc2f6e9f046e5621edca552303d6681ed4de1f0cf15c753ca32a88def2a3a40d5adff39813f6cb333025d6c3e29bb6d0eca79cbd6b1f94a2c084accb75f6f2ba8c71165b79213f008d0d5813');
INSERT INTO public.versions VALUES (5, 5, 'a43e66b39e3c2b16d20b97b648bcc5d8', '2027-01-02 08:50:26.234334', '# Privacy policy

This policy says which personal data we collect and why.

## What we collect

- Your name and address, to deliver your order
- Your e-mail address, to send the receipt

## Your rights

You may ask us to show, correct or erase your personal data at any time. We keep invoices for six years, as the law requires.', 'http://127.0.0.1:40171/policies/privacy-policy', 'html', '\x78018d55c96edb3010bde72ba63af41445684e452b0b285af4d83540d1e3841c5b84290e43527605f4e33b2495c431ba5d6c93b33fbe79ee9f695669f104639aec70d1e72fb0e8769b865c932f08f57001d04f9410d4882152da3473dab62fc57e6f7038d1a639183a7a0ea901c52e9113c7a3d169dc683a18456d39d4a86492a5e1533007540b78b646be7ec23b9a186e08e1ebc8beefaad759154d5105e393617752e869aa4bc004692448922b4a2e39c88de289221c4d1acba50a78b490185258c024607755bbb3c6ed2190dd340a1d3ba3d0363006da6e9aaef46a2876be36dfd6e633585d45abbf65bd146cb43980b218e3a641e778768a2681a5bdc5d00c1fe8285d19e98768ff0ae2c47bd2c06cd9edfa4e424b8a9c9242fe2958e37d13cd708614ae1e0e4bd8536f1f58cf2ac5aed6686b8d6610a0fb6e8d3ccdfee83f1aef8ddbb5f93dd1380aad42ad9766f8ba5aca4b174b81ba587f9f13778219def29c9ae1e31c20260ecb6f5d150a8586b7f2f960eebb75b08a7105a49fa4f03af7f8e28c4ce2f8429ec40f3719e295601117817b346a044f21b2430b1a85d8479241ac2595009d1697e5aaef7ce6fff5f02d33e7d141125f8b61967511ccac19beb34c9317a0840a3c8162bcccb4d264cd81022cd98383bc63df49c0691cb5328485d3a848d241e66e2045c2f31ad377b962eea7d40b6637a6b8f6e2f31d4cb800c63dcc31d716d21f2f65a8205984d9012860a4dacad3d9653a740b2433d1157c23d8137930eec0b2b211b6121acd0f5848565fd64a924b6b168fd2dedd6c64d68a541eaabb7f907ecb9c1e585ba12a9494e91f49ec0b2556908453ef2a5c8514f740fd29aa1052659a6466aac2947fc56cf1ae19debff99c59f517dfac4579bf658029b6bc6d23852c5f795fe406780bebcd7f263a178aa752f59f49447c66a71fc4e60ba539b85828574d4286d3b12a5f0a7c7e78aed82fafcfd555f89d1fedf1adfaac57468bea31ef0d894c3959f906025b51776dd0f24e50c80b5534758e4290ea1bafa0bf9d536237bc518a326bd7e32a65722eaa28942d7f35bf00df661aef');
INSERT INTO public.versions VALUES (6, 6, '767116fb072082fd46377939557a0873', '2027-01-02 08:50:26.234334', '# Returns and refunds

You may return unopened goods within 30 days of delivery for a full refund.

## How to make a return

1. Write to us with your order number.
2. Pack the goods and attach the label that we send you.
3. We refund the way you paid, once the parcel is back with us.', 'http://127.0.0.1:40171/policies/refund-policy', 'html', '\x78018d554d6fdb300cbdef57703eec54d76b771936c740b161d869ebd601c58e8cc4c442645193e40406f6e347c94ebf90a1bd2491483e918f8f4cfb5ab34a9327e8d360bb576dfe028b6ebbaac855f9825077af00da811282ea31444aab6a4c9bfabdd88f068703adaabda183e7902a50ec1239713c189dfa95a6bd515497c31c954cb2d4fda4340617019d86409bd1e9087fe1330d0cbf08e1a667df36b3eb93a73445158c4f86dd83d74ee09d0126483d4112c0288072901bc503453898d4974b15f0602131a4308149c0ee7cced31ab793d4ecaa52e8d81985b6825e725d558d676b94a1d8cca9d7e53c65d69a99b676cd7a2a2469b3076531c65585cef1e8140dc24fbdc65075dfe8204919498768f701e2c03bd2c06cd96ddb46420b4486a4907f0ae978cca1ea9eb0858b87c312f6d8db07d6a34ab199dfa8e737aa4ec86e9b25f221fabd7f6fbc376e5be7c6a271146a855a4bb1378ba5b4bc580ad3c57a1a13b74219ae794c55f77d0c101387e9a4ab42d152f7493eefcc6db31436733c13d20ef2f052777f714a55e27d217df1dd6f1e61c0495a9a9507a3634f4ed8de328bf6b21e8c83776f41e3148137a0c99a3d8928361c0061335abb28f5bc6d7c1e90cbee2b4bff586077242e33b23c78295696a11242ade96e83492242867191ddc4523b07e929b87158531040f15bdcaf51ed8a6ce7c4f280604aa8fa7269714d22d72ce4034124b10adc23805b5af22c010729593cc0a3d167a26e25a9c84c780c4a80447aebfc5e1987312e386d93b3cff934477edb0d73ba13e1588a2b0a93c4ef35e94b878fcc6585ce1ce6261e6bfc5f54d197ca5dcf4253a5f1cfc56cf04fd57db9faf10cfe715aa58021d6bca92385bc96b2fce526777bb97921900f668f6aba9bfbebf90cf31e7821c893dd7162833d066a9b23eda2e6378afdf4f1e9c21459e6a6ddf7aacdebc768d961cc3b43b2759c4c700581ad6c6d6dd0f25658c82ba86cc831ca6e9c7de339b4eb312576dd9552e4a521cb71d94c722e4b4e045ffe42fe01cde00bba');
INSERT INTO public.versions VALUES (7, 6, 'f2dfd9ac570db2608cd481b42ae4a7fd', '2027-01-02 08:50:26.38571', '# Returns and refunds

You may return unopened goods within 14 days of delivery for a full refund.

## How to make a return

1. Write to us with your order number.
2. Pack the goods and attach the label that we send you.
3. We refund the way you paid, once the parcel is back with us.', 'http://127.0.0.1:40171/policies/refund-policy', 'html', '\x78018d554d6fdb300cbdf757703eec54d768b1c3b039068a0dc34e5bb70e287664242616228b9a242730b01f3f4a76fa850ced258944f2897c7c64da379a559a3c419f06db9db5f90b2cbaedaa2257e50b42dd9d01b4032504d563889456d59836f57bb11f0d0e075a557b4307cf2155a0d82572e278303af52b4d7ba3a82e87392a9964a9fb49690c2e023a0d8136a3d311fec2671a187e11c26dcfbe6d66d7674f698a2a189f0cbb47af9dc03b074c907a8224805100e520378a078a7030a92f972ae0c142624861029380ddc59ca7356e27a9d955a5d0b1330a6d05bde4baaa1acfd62843b19953afcb79caac35336ded9af55448d2660fca628cab0a9de3d1291a849f7a8da1eabed1419232920ed1ee03c48177a481d9b2dbb68d8416880c4921ff14d2f19843d53d630b170f8725eca9b70fac47956233bf51cf6f549d90dd364be463f407ffde786fdcb6ce8d45e328d40ab596626f174b6979b114a68bf534266e85325cf398aaeefb1820260ed3495785a2a5ee937cde9bdb66296ce67826a41de4e1a5eefef294aac4fb52fae2bbdf3cc28093b4342b0f46c79e9cb0bd6516ed653d180797ef40e3148137a0c99a3d8928361c0061335abb28f5a26d7c1e90abee2b4bff586077242e33b23c78255696a11242ade9ee82492242867191ddc4523b07e929b87158531040f15bdc6f50ed8a6ce7c4f280604aa8fa7269714d22d72ce4034124b10adc13803b5af22c010729593cc0a3d1e7a26e25a9c84c780c4a80447aebfc5e1987312e386d93b3cff934477edb0d73ba17e1588a2b0a93c41f34e94b878fcc6585ce1ce6261e6bfc5f54d197ca5dcf4253a5f12fc56cf04fd57db9fef102fe715aa58021d6bca92385bc96b2fce526777bb97925900f668f6aba9ffb9bf90cf31e7825c8b3dd7162833d056a9b23eda2e6b78afdf4f1f9c21459e6a63df4aacdebc768d961cc3b43b2759c4c700581ad6c6d6dd0f25658c82ba86cc831ca6e9c7de305b4eb312576ddb552e4a521cb71d94c722e4b4e045ffe42fe01d4540bbc');



SELECT pg_catalog.setval('public.api_keys_id_seq', 1, true);



SELECT pg_catalog.setval('public.crawls_id_seq', 1, true);



SELECT pg_catalog.setval('public.events_id_seq', 8, true);



SELECT pg_catalog.setval('public.outbox_id_seq', 2, true);



SELECT pg_catalog.setval('public.pages_id_seq', 6, true);



SELECT pg_catalog.setval('public.projects_id_seq', 1, true);



SELECT pg_catalog.setval('public.versions_id_seq', 7, true);



ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);



ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_hash_unique UNIQUE (hash);



ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pk PRIMARY KEY (id);



ALTER TABLE ONLY public.crawl_graph
    ADD CONSTRAINT crawl_graph_pk PRIMARY KEY (crawl_id, "position");



ALTER TABLE ONLY public.crawl_issues
    ADD CONSTRAINT crawl_issues_pk PRIMARY KEY (crawl_id, "position");



ALTER TABLE ONLY public.crawl_links
    ADD CONSTRAINT crawl_links_pk PRIMARY KEY (crawl_id, id);



ALTER TABLE ONLY public.crawl_pages
    ADD CONSTRAINT crawl_pages_pk PRIMARY KEY (crawl_id, "position");



ALTER TABLE ONLY public.crawl_records
    ADD CONSTRAINT crawl_records_pk PRIMARY KEY (crawl_id, batch);



ALTER TABLE ONLY public.crawl_urls
    ADD CONSTRAINT crawl_urls_pk PRIMARY KEY (crawl_id, id);



ALTER TABLE ONLY public.crawls
    ADD CONSTRAINT crawls_pk PRIMARY KEY (id);



ALTER TABLE ONLY public.endpoints
    ADD CONSTRAINT endpoints_pk PRIMARY KEY (id);



ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pk PRIMARY KEY (id);



ALTER TABLE ONLY public.job_counts
    ADD CONSTRAINT job_counts_pk PRIMARY KEY (sandbox, status);



ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pk PRIMARY KEY (id);



ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pk PRIMARY KEY (id);



ALTER TABLE ONLY public.pages
    ADD CONSTRAINT pages_pk PRIMARY KEY (id);



ALTER TABLE ONLY public.projects
    ADD CONSTRAINT projects_pk PRIMARY KEY (id);



ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pk PRIMARY KEY (id);



ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pk PRIMARY KEY (hash);



ALTER TABLE ONLY public.shop_keys
    ADD CONSTRAINT shop_keys_pk PRIMARY KEY (key, sandbox);



ALTER TABLE ONLY public.shops
    ADD CONSTRAINT shops_pk PRIMARY KEY (id);



ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_page_id_hash_unique UNIQUE (page_id, hash);



ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_pk PRIMARY KEY (id);



CREATE INDEX crawl_issues_by_crawl_id_type_position ON public.crawl_issues USING btree (crawl_id, type, "position");



CREATE INDEX crawl_pages_by_crawl_id_links_end ON public.crawl_pages USING btree (crawl_id, links_end);



CREATE INDEX crawls_by_ended_at ON public.crawls USING btree (ended_at);



CREATE INDEX crawls_by_project_id ON public.crawls USING btree (project_id);



CREATE INDEX events_by_page_id_id ON public.events USING btree (page_id, id);



CREATE INDEX events_by_sandbox_at_id ON public.events USING btree (sandbox, at, id);



CREATE INDEX events_by_sandbox_by_shop_id ON public.events USING btree (sandbox, by_shop, id);



CREATE INDEX events_by_sandbox_id ON public.events USING btree (sandbox, id);



CREATE INDEX events_by_shop_id_id ON public.events USING btree (shop_id, id);



CREATE INDEX events_by_url ON public.events USING btree (url);



CREATE INDEX jobs_by_sandbox_created_at_id ON public.jobs USING btree (sandbox, created_at, id);



CREATE INDEX jobs_by_shop_id_created_at ON public.jobs USING btree (shop_id, created_at);



CREATE INDEX jobs_by_shop_id_status ON public.jobs USING btree (shop_id, status);



CREATE INDEX jobs_by_status_created_at ON public.jobs USING btree (status, created_at);



CREATE INDEX jobs_by_status_sandbox ON public.jobs USING btree (status, sandbox);



CREATE UNIQUE INDEX one_running_job_a_shop ON public.jobs USING btree (shop_id) WHERE (status = 'running'::text);



CREATE INDEX outbox_by_endpoint_id_due_at_id ON public.outbox USING btree (endpoint_id, due_at, id);



CREATE INDEX outbox_by_shop_id ON public.outbox USING btree (shop_id);



CREATE INDEX pages_by_shop_id ON public.pages USING btree (shop_id);



CREATE INDEX pages_by_url ON public.pages USING btree (url);



CREATE INDEX projects_by_key ON public.projects USING hash (key);



CREATE INDEX runs_by_ended_at ON public.runs USING btree (ended_at);



CREATE INDEX sessions_by_expires_at ON public.sessions USING btree (expires_at);



CREATE INDEX shop_keys_by_shop_id ON public.shop_keys USING btree (shop_id);



CREATE INDEX shops_by_merged_into ON public.shops USING btree (merged_into);



CREATE INDEX shops_by_sandbox_created_at_id_merged_into ON public.shops USING btree (sandbox, created_at, id, merged_into);



CREATE INDEX shops_by_schedule_enabled_next_run_at ON public.shops USING btree (schedule_enabled, next_run_at);



ALTER TABLE ONLY public.crawl_graph
    ADD CONSTRAINT crawl_graph_crawl_id_fk FOREIGN KEY (crawl_id) REFERENCES public.crawls(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.crawl_issues
    ADD CONSTRAINT crawl_issues_crawl_id_fk FOREIGN KEY (crawl_id) REFERENCES public.crawls(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.crawl_links
    ADD CONSTRAINT crawl_links_crawl_id_fk FOREIGN KEY (crawl_id) REFERENCES public.crawls(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.crawl_pages
    ADD CONSTRAINT crawl_pages_crawl_id_fk FOREIGN KEY (crawl_id) REFERENCES public.crawls(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.crawl_records
    ADD CONSTRAINT crawl_records_crawl_id_fk FOREIGN KEY (crawl_id) REFERENCES public.crawls(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.crawl_urls
    ADD CONSTRAINT crawl_urls_crawl_id_fk FOREIGN KEY (crawl_id) REFERENCES public.crawls(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.crawls
    ADD CONSTRAINT crawls_project_id_fk FOREIGN KEY (project_id) REFERENCES public.projects(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.endpoints
    ADD CONSTRAINT endpoints_shop_id_fk FOREIGN KEY (shop_id) REFERENCES public.shops(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_page_id_fk FOREIGN KEY (page_id) REFERENCES public.pages(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_shop_id_fk FOREIGN KEY (shop_id) REFERENCES public.shops(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_shop_id_fk FOREIGN KEY (shop_id) REFERENCES public.shops(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_endpoint_id_fk FOREIGN KEY (endpoint_id) REFERENCES public.endpoints(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_shop_id_fk FOREIGN KEY (shop_id) REFERENCES public.shops(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.pages
    ADD CONSTRAINT pages_shop_id_fk FOREIGN KEY (shop_id) REFERENCES public.shops(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.shop_keys
    ADD CONSTRAINT shop_keys_shop_id_fk FOREIGN KEY (shop_id) REFERENCES public.shops(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.shops
    ADD CONSTRAINT shops_merged_into_fk FOREIGN KEY (merged_into) REFERENCES public.shops(id) ON DELETE CASCADE;



ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_page_id_fk FOREIGN KEY (page_id) REFERENCES public.pages(id) ON DELETE CASCADE;




