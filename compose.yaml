# docs/hosting.md says what to put in .env.
services:
  bot:
    build: .
    # Docker cannot tell a fault in the settings from a crash, and would restart the bot for ever.
    command: [run, --wait-on-fault]
    env_file: .env
    environment:
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - data:/data
    init: true
    # This also covers a start before the database answers.
    restart: unless-stopped
    logging: &rotated
      driver: local

  # Only with COMPOSE_PROFILES=postgres. It publishes no port.
  db:
    profiles: [postgres]
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: crazy8
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - database:/var/lib/postgresql/data
    restart: unless-stopped
    logging: *rotated

volumes:
  data:
  database:
