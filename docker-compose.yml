# deploy/make-secrets && docker compose up --build --detach --wait
#
# Put your own settings in docker-compose.override.yml. docs/deploy.md explains both.
name: trunkcall

x-confined: &confined
  restart: unless-stopped
  # SIP and RTP carry addresses inside their messages, which Docker's NAT would falsify. Everything
  # listens on loopback until it is told otherwise.
  network_mode: host
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: {driver: local}

x-checked: &checked
  interval: 10s
  timeout: 10s
  retries: 3
  start_period: 1m

services:
  bot:
    <<: *confined
    build: .
    environment:
      TRUNKCALL_HTTP_PORT: ${BOT_PORT:-8080}
      TRUNKCALL_BACKUP_DIR: /var/backups/trunkcall
      TRUNKCALL_DATABASE_URL_FILE: /run/secrets/database_url
      TRUNKCALL_MASTER_KEY_FILE: /run/secrets/master_key
      TRUNKCALL_METRICS_TOKEN_FILE: /run/secrets/metrics_token
      TRUNKCALL_ARI_URL: http://127.0.0.1:${ARI_PORT:-8088}
      TRUNKCALL_ARI_PASSWORD_FILE: /run/secrets/ari_password
      # These three are empty, and so unset, unless LLM_REPO is given.
      TRUNKCALL_LLM_MODEL: ${LLM_REPO:-}
      TRUNKCALL_LLM_URL: ${LLM_REPO:+http://127.0.0.1:8081/v1}
      TRUNKCALL_LLM_KEY_FILE: ${LLM_REPO:+/run/secrets/llm_key}
    secrets: [database_url, master_key, metrics_token, ari_password, llm_key]
    volumes:
      - data:/var/lib/trunkcall
      - models:/var/cache/trunkcall
      - backups:/var/backups/trunkcall
      - postgres-socket:/var/run/postgresql
    # So the bot is also the first to be stopped, and its calls end before these two go.
    depends_on:
      asterisk: {condition: service_healthy, restart: true}
      postgres: {condition: service_healthy, restart: true}
    stop_grace_period: 690s # TRUNKCALL_DRAIN_S, and time to store the last calls
    healthcheck:
      <<: *checked
      test: [CMD, curl, -fsSk, --noproxy, "*", "${BOT_SCHEME:-http}://127.0.0.1:${BOT_PORT:-8080}/readyz"]
      start_period: 30m # the first start downloads the models

  asterisk:
    <<: *confined
    build: asterisk
    environment:
      ASTERISK_ARI_PORT: ${ARI_PORT:-8088}
      ASTERISK_ARI_PASSWORD_FILE: /run/secrets/ari_password
      ASTERISK_SOFTPHONE_PASSWORD_FILE: /run/secrets/softphone_password
      ASTERISK_TRUNK_PASSWORD_FILE: /run/secrets/trunk_password
    secrets: [ari_password, softphone_password, trunk_password]
    volumes: ["asterisk:/var/lib/asterisk"]
    healthcheck:
      <<: *checked
      test: [CMD, /opt/asterisk/run, cli, core, waitfullybooted]

  postgres:
    <<: *confined
    image: postgres:17-trixie
    user: "999:999"
    network_mode: none # the bot uses its Unix socket
    shm_size: 256m
    environment:
      POSTGRES_USER: trunkcall
      POSTGRES_PASSWORD_FILE: /run/secrets/database_password
      POSTGRES_INITDB_ARGS: --auth=scram-sha-256 --data-checksums
    secrets: [database_password]
    volumes:
      - postgres:/var/lib/postgresql/data
      - postgres-socket:/var/run/postgresql
    stop_grace_period: 1m
    healthcheck:
      <<: *checked
      # Not by the socket, which also answers while the database is being made.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=trunkcall]

  llm:
    <<: *confined
    profiles: [llm]
    build: deploy/llm
    command: >-
      --hf-repo ${LLM_REPO:-Qwen/Qwen2.5-1.5B-Instruct-GGUF}
      --host 127.0.0.1 --port 8081 --api-key-file /run/secrets/llm_key
      --ctx-size 16384 --parallel 4 --no-webui --no-slots
    secrets: [llm_key]
    volumes: ["llm:/var/cache/llm"]
    healthcheck:
      <<: *checked
      test: [CMD, curl, -fsS, --noproxy, "*", "http://127.0.0.1:8081/health"]
      start_period: 30m

  prometheus:
    <<: *confined
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    user: "65534:65534"
    read_only: false # Compose writes the config below into it
    command:
      - --config.file=/etc/prometheus/trunkcall.yml
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=90d
      - --web.listen-address=127.0.0.1:${PROMETHEUS_PORT:-9090}
    configs: [{source: prometheus, target: /etc/prometheus/trunkcall.yml}]
    secrets: [metrics_token]
    volumes: ["prometheus:/prometheus"]
    healthcheck:
      <<: *checked
      test: [CMD, promtool, query, instant, "http://127.0.0.1:${PROMETHEUS_PORT:-9090}", up]

  grafana:
    <<: *confined
    profiles: [monitoring]
    image: grafana/grafana:12.2.0
    user: "472:472"
    environment:
      PROMETHEUS_URL: http://127.0.0.1:${PROMETHEUS_PORT:-9090}
      GF_SERVER_HTTP_ADDR: 127.0.0.1
      GF_SERVER_HTTP_PORT: ${GRAFANA_PORT:-3000}
      GF_SECURITY_ADMIN_PASSWORD__FILE: /run/secrets/grafana_password
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/trunkcall.json
      # Each of these would otherwise call out.
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_NEWS_NEWS_FEED_ENABLED: "false"
      GF_PLUGINS_PLUGIN_ADMIN_ENABLED: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
      GF_PLUGINS_PUBLIC_KEY_RETRIEVAL_DISABLED: "true"
      GF_SECURITY_DISABLE_GRAVATAR: "true"
      GF_SNAPSHOTS_EXTERNAL_ENABLED: "false"
    secrets: [grafana_password]
    volumes:
      - grafana:/var/lib/grafana
      - ./deploy/grafana/datasources.yml:/etc/grafana/provisioning/datasources/trunkcall.yml:ro
      - ./deploy/grafana/providers.yml:/etc/grafana/provisioning/dashboards/trunkcall.yml:ro
      - ./deploy/grafana/dashboard.json:/etc/grafana/dashboards/trunkcall.json:ro
    depends_on:
      prometheus: {condition: service_healthy}
    healthcheck:
      <<: *checked
      test: [CMD, wget, -q, -Y, "off", -O, /dev/null, "http://127.0.0.1:${GRAFANA_PORT:-3000}/api/health"]

configs:
  prometheus:
    content: |
      scrape_configs:
        - job_name: trunkcall
          scrape_interval: 15s
          scheme: ${BOT_SCHEME:-http}
          tls_config: {insecure_skip_verify: true} # no certificate names loopback
          authorization: {credentials_file: /run/secrets/metrics_token}
          static_configs: [{targets: ["127.0.0.1:${BOT_PORT:-8080}"]}]

secrets:
  master_key: {file: "${SECRETS_DIR:-deploy/secrets}/master_key"}
  database_url: {file: "${SECRETS_DIR:-deploy/secrets}/database_url"}
  database_password: {file: "${SECRETS_DIR:-deploy/secrets}/database_password"}
  ari_password: {file: "${SECRETS_DIR:-deploy/secrets}/ari_password"}
  softphone_password: {file: "${SECRETS_DIR:-deploy/secrets}/softphone_password"}
  trunk_password: {file: "${SECRETS_DIR:-deploy/secrets}/trunk_password"}
  metrics_token: {file: "${SECRETS_DIR:-deploy/secrets}/metrics_token"}
  grafana_password: {file: "${SECRETS_DIR:-deploy/secrets}/grafana_password"}
  llm_key: {file: "${SECRETS_DIR:-deploy/secrets}/llm_key"}

volumes:
  data:
  models:
  backups:
  asterisk:
  postgres:
  postgres-socket:
  llm:
  prometheus:
  grafana:
