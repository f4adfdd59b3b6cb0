# Two API instances and two nodes on one PostgreSQL, with Redis for shared rate limits. See deployment.md.
name: shopcrawl

x-shopcrawl: &shopcrawl
  build: ..
  restart: unless-stopped
  # Longer than SHOPCRAWL_DRAIN_SECONDS. Docker's default of 10 s would cut the drain short.
  stop_grace_period: 40s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # rotates, unlike the default
  depends_on:
    postgres:
      condition: service_healthy

x-shared-settings: &shared-settings
  SHOPCRAWL_DATABASE_URL: postgresql://shopcrawl:${POSTGRES_PASSWORD:?}@postgres/shopcrawl
  SHOPCRAWL_SCRAPYD_PASSWORD: ${SHOPCRAWL_SCRAPYD_PASSWORD:?}

x-api: &api
  <<: *shopcrawl
  environment:
    <<: *shared-settings
    SHOPCRAWL_API_KEY: ${SHOPCRAWL_API_KEY:?}
    SHOPCRAWL_REDIS_URL: redis://redis
    SHOPCRAWL_SCRAPYD_URLS: http://worker-1:6800,http://worker-2:6800

x-worker: &worker
  <<: *shopcrawl
  command: [worker, --host, 0.0.0.0]
  environment: *shared-settings
  healthcheck:
    # scrapyd shows that it is up by asking for its password.
    test:
      - CMD
      - python
      - -c
      - >-
        from http.client import HTTPConnection; c = HTTPConnection('127.0.0.1', 6800);
        c.request('GET', '/'); assert c.getresponse().status == 401

services:
  api-1:
    <<: *api
    ports: ["127.0.0.1:3000:3000"]
  api-2:
    <<: *api
    ports: ["127.0.0.1:3001:3000"]

  worker-1:
    <<: *worker
    hostname: worker-1
    ports: ["127.0.0.1:6801:6800"]
    volumes: ["worker-1:/data"]
  worker-2:
    <<: *worker
    hostname: worker-2
    ports: ["127.0.0.1:6802:6800"]
    volumes: ["worker-2:/data"]

  postgres:
    image: postgres:15
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: shopcrawl
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, shopcrawl]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

volumes:
  postgres:
  worker-1:
  worker-2:
