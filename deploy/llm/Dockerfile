# llama.cpp's server, which Debian has only in sid.
FROM debian:sid-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl llama.cpp-tools \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -m 700 -o 10001 -g 10001 /var/cache/llm
ENV HOME=/var/cache/llm
USER 10001:10001
ENTRYPOINT ["llama-server"]
