# docs/hosting.md says how to run this. The token is given then, and is never in the image.
FROM python:3.13-slim

COPY . /src
RUN pip install --no-cache-dir "/src[postgres]" \
    && useradd --uid 1000 crazy8 \
    && install -d -m 700 -o crazy8 /data

# Not CRAZY8_DATA_DIR, which a copied .env would override.
ENV CRAZY8_SERVICE_DIR=/data PYTHONUNBUFFERED=1
USER 1000
VOLUME /data
WORKDIR /data

# With no shell between, SIGTERM reaches the bot, which finishes the moves in flight.
ENTRYPOINT ["crazy8"]
CMD ["run"]
