# Asterisk, fetched and started by the same launcher as outside a container. The context is this folder.
FROM debian:trixie-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /var/lib/asterisk asterisk \
    && install -d -m 700 -o 10001 -g 10001 /var/lib/asterisk
COPY . /opt/asterisk
ENV TRUNKCALL_CACHE_DIR=/opt/packages
ENV ASTERISK_DIR=/var/lib/asterisk
RUN /opt/asterisk/run fetch && chmod -R a+rX /opt/asterisk /opt/packages
USER 10001:10001
ENTRYPOINT ["/opt/asterisk/run"]
