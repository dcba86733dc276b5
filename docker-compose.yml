# Needs TENSAKU_ADMIN_KEY and POSTGRES_PASSWORD, as in a file named .env: see docs/docker.md.
name: tensaku

x-tensaku: &tensaku
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  # Any other TENSAKU_* setting in .env reaches the service too.
  env_file:
    - path: .env
      required: false
  environment:
    TENSAKU_HOME: /data
    TENSAKU_ADMIN_KEY: ${TENSAKU_ADMIN_KEY:?choose a long random key}
    TENSAKU_DATABASE_URL: postgresql://tensaku@postgres/tensaku
    TENSAKU_BROKER_URL: redis://redis
    # Apart from the URL, so that it may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a long random password}
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  api:
    <<: *tensaku
    command: [serve, --host, 0.0.0.0, --workers, "${API_PROCESSES:-2}"]
    ports:
      - ${API_ADDRESS:-127.0.0.1:8000}:8000

  worker:
    <<: *tensaku
    command: [worker]
    healthcheck:
      test: [CMD, tensaku, worker, --check]
      interval: 60s
      timeout: 30s
      start_period: 60s

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tensaku
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a long random password}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new database answers only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tensaku]
      interval: 5s
      retries: 12

  redis:
    image: redis:7.2
    restart: unless-stopped
    # Jobs are kept in PostgreSQL, so Redis holds nothing worth saving.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  postgres:
