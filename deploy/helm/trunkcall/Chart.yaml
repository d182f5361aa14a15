apiVersion: v2
name: trunkcall
description: An on-premise phone sales agent. Each pod holds an Asterisk and its bot.
version: 0.1.0
kubeVersion: ">=1.29.0-0" # for sidecar containers
