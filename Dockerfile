# The bot. Models are not in the image: they are fetched into /var/cache/trunkcall at the first start.
FROM debian:trixie-slim AS base
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl python3 \
    && rm -rf /var/lib/apt/lists/*

FROM base AS build
RUN apt-get update && apt-get install --yes --no-install-recommends python3-venv
COPY . /src
RUN python3 -m venv /opt/trunkcall \
    && /opt/trunkcall/bin/pip install --no-cache-dir --constraint /src/constraints.txt /src \
    && chmod -R a+rX /opt/trunkcall

FROM base
# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --uid 10001 --user-group --home-dir /var/lib/trunkcall trunkcall \
    && install -d -m 700 -o 10001 -g 10001 /var/lib/trunkcall /var/cache/trunkcall /var/backups/trunkcall
COPY --from=build /opt/trunkcall /opt/trunkcall
ENV PATH=/opt/trunkcall/bin:/usr/bin:/bin
ENV TRUNKCALL_DATA_DIR=/var/lib/trunkcall
ENV TRUNKCALL_CACHE_DIR=/var/cache/trunkcall
ENV HF_HOME=/var/cache/trunkcall/huggingface
USER 10001:10001
ENTRYPOINT ["trunkcall"]
CMD ["serve"]
