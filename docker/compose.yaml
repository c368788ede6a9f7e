# docker compose up -d                        a server, with bots to fill each match
# docker compose --profile public up -d       and its pages with TLS; first put MAZERACE_DOMAIN in .env
# docker compose --profile monitoring up -d   and Prometheus and Grafana
# docker compose up -d fleet-1 fleet-2        two servers that share PostgreSQL; first make secrets/database-password
# docker compose run --rm smoke               the scenarios, on a server of its own; exits 0 if all went well
#
# Put your settings in settings/server.toml, and changes to this file in compose.override.yaml. Git leaves both alone.
# This needs Compose 2, not Debian 12's docker-compose 1.29. docs/hosts/hosting.md has the rest.
name: mazerace

x-build: &build
  context: ..
  dockerfile: docker/Dockerfile

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "5" }

x-fleet: &fleet
  <<: *confined
  profiles: [fleet]
  image: mazerace # The service `server` builds it.
  pull_policy: never
  entrypoint: [bash, /etc/mazerace/entrypoint]
  tmpfs: [/tmp]
  restart: unless-stopped
  depends_on:
    database: { condition: service_healthy }
  secrets: [database-password]

x-shared-database: &shared-database
  MAZERACE_DATABASE: postgresql://mazerace@database/mazerace
  DATABASE_PASSWORD_FILE: /run/secrets/database-password

services:
  server:
    <<: *confined
    build: *build
    image: mazerace
    pull_policy: never
    entrypoint: [bash, /etc/mazerace/entrypoint]
    tmpfs: [/tmp] # For a backup when the disk is full.
    container_name: mazerace
    restart: unless-stopped
    ports:
      - "7460:7460/udp"
      - "127.0.0.1:7461:7461"
    volumes:
      - ./entrypoint:/etc/mazerace/entrypoint:ro
      - ./settings:/etc/mazerace/settings:ro
      - data:/data
      - ./mazerace.toml:/etc/mazerace/server.toml:ro

  smoke:
    <<: *confined
    profiles: [smoke]
    build: *build
    image: mazerace:smoke
    pull_policy: build
    entrypoint: [mazerace-smoke]
    network_mode: none
    healthcheck: { disable: true }
    tmpfs: [/tmp]

  # Each has the same UDP port inside as outside, so that its invite is right.
  fleet-1:
    <<: *fleet
    container_name: mazerace-fleet-1
    environment: { <<: *shared-database, MAZERACE_PORT: "7470" }
    ports: ["7470:7470/udp", "127.0.0.1:7471:7461"]
    volumes:
      - ./entrypoint:/etc/mazerace/entrypoint:ro
      - ./settings:/etc/mazerace/settings:ro
      - fleet-1:/data
      - ./mazerace.toml:/etc/mazerace/server.toml:ro

  fleet-2:
    <<: *fleet
    container_name: mazerace-fleet-2
    environment: { <<: *shared-database, MAZERACE_PORT: "7480" }
    ports: ["7480:7480/udp", "127.0.0.1:7481:7461"]
    volumes:
      - ./entrypoint:/etc/mazerace/entrypoint:ro
      - ./settings:/etc/mazerace/settings:ro
      - fleet-2:/data
      - ./mazerace.toml:/etc/mazerace/server.toml:ro

  database:
    <<: *confined
    profiles: [fleet]
    image: postgres:17
    user: postgres # As root, it would need capabilities to become this user.
    restart: unless-stopped
    environment:
      POSTGRES_USER: mazerace
      POSTGRES_PASSWORD_FILE: /run/secrets/database-password
    secrets: [database-password]
    healthcheck:
      # By TCP, since at the first start a temporary server answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=mazerace]
      interval: 10s
      start_period: 5m
    tmpfs: [/tmp, /run/postgresql]
    volumes:
      - database:/var/lib/postgresql/data

  caddy:
    <<: *confined
    profiles: [public]
    image: caddy:2.10
    entrypoint: [sh, /etc/caddy/start]
    cap_add: [NET_BIND_SERVICE]
    restart: unless-stopped
    depends_on:
      server: { condition: service_healthy }
    environment: { DOMAIN: "${MAZERACE_DOMAIN:-}" }
    ports: ["80:80", "443:443"]
    tmpfs: [/config]
    volumes:
      - caddy:/data # Its certificates.
      - ./caddy:/etc/caddy:ro

  prometheus:
    <<: *confined
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    command:
      - --config.file=/etc/prometheus/prometheus.yml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=30d
      - --storage.tsdb.retention.size=1GB
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - prometheus:/prometheus
      - ./monitoring/prometheus:/etc/prometheus:ro

  # Whoever can reach its port may look, and nobody can sign in or change anything.
  grafana:
    <<: *confined
    profiles: [monitoring]
    image: grafana/grafana:12.1.1
    restart: unless-stopped
    depends_on: [prometheus]
    environment:
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_BASIC_ENABLED: "false"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/provisioning/dashboards/mazerace.json
    ports: ["127.0.0.1:3000:3000"]
    tmpfs: [/tmp]
    volumes:
      - grafana:/var/lib/grafana
      - ./monitoring/grafana/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ./monitoring/grafana/datasources:/etc/grafana/provisioning/datasources:ro

# Without IPv6 here, Docker relays IPv6 players, and they all seem to come from its gateway.
networks:
  default:
    # Compose either keeps an existing network as it is, or stops the server to make it anew. So a change needs a new name.
    name: mazerace_ipv6
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd5c:e1a7:7460::/64 # Private. Docker 26 and older do not pick one themselves.

secrets:
  database-password:
    file: ./secrets/database-password

volumes:
  caddy:
  data:
  database:
  fleet-1:
  fleet-2:
  grafana:
  prometheus:
