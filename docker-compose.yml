# `deploy/up` writes the secrets to .env and starts this. See docs/operators/hosting.md.
name: cardhall

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-cardhall: &cardhall
  <<: *service
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgresql://cardhall:${POSTGRES_PASSWORD:?run deploy/up}@postgres:5432/cardhall
    REDIS_URL: redis://redis:6379/0
    CARDHALL_SECRET_KEY: ${CARDHALL_SECRET_KEY:?run deploy/up}
    # Only Caddy and this machine can reach the web processes, and both come from Docker's private networks.
    CARDHALL_TRUSTED_PROXIES: ${CARDHALL_TRUSTED_PROXIES:-10.0.0.0/8 172.16.0.0/12 192.168.0.0/16}
    CARDHALL_METRICS_ADDRESS: 0.0.0.0:9100
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy
  healthcheck:
    test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:9100/readyz')"]
    interval: 10s
    timeout: 5s
    start_period: 30s

services:
  postgres:
    <<: *service
    image: postgres:17
    # A busy web process keeps about twenty connections, and a worker twelve.
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: cardhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run deploy/up}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # By TCP, since the server that runs while the database is first made listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, cardhall]
      interval: 3s
      retries: 20

  # It holds only wake-ups and rate counts, so it has nothing to keep.
  redis:
    <<: *service
    image: redis:8-alpine
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 3s

  migrate:
    <<: *cardhall
    command: [cardhall, migrate]
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      disable: true

  web:
    <<: *cardhall
    command: [cardhall, serve, --host, 0.0.0.0, --port, "8000"]
    # Each web process takes one port of the range.
    ports: ["127.0.0.1:${WEB_PORTS:-8000-8009}:8000"]
    scale: ${WEB_COUNT:-1}
    healthcheck:
      test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 10s
      timeout: 5s
      start_period: 30s

  worker:
    <<: *cardhall
    command: [cardhall, worker, --queue, play]
    scale: ${WORKER_COUNT:-1}

  reviews:
    <<: *cardhall
    command: [cardhall, worker, --queue, reviews]
    scale: ${REVIEWS_COUNT:-1}

  beat:
    <<: *cardhall
    command: [cardhall, beat]

  caddy:
    <<: *service
    profiles: [https]
    image: caddy:2
    environment:
      CARDHALL_PUBLIC_URL: ${CARDHALL_PUBLIC_URL:-}
      CADDYFILE_SUM: ${CADDYFILE_SUM:-}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    depends_on:
      web:
        condition: service_healthy
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 10s

networks:
  default:
    # Without it Docker relays IPv6 from one address of its own, and those players share every rate limit.
    enable_ipv6: ${IPV6:-true}

volumes:
  postgres:
  caddy:
