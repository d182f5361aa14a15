replicas: 2

# A Secret that you have made, with the keys master_key, database_url, metrics_token, ari_password,
# softphone_password and trunk_password. The bot finds all its keys in /etc/trunkcall/secrets.
existingSecret: trunkcall

# Callers must reach each pod's own address, for SIP and RTP. If they cannot, use the node's.
hostNetwork: false

bot:
  image: "" # yours, built from Dockerfile
  # TRUNKCALL_* settings. Give a secret as NAME_FILE.
  env: {}
  # The longest wait for live calls when a pod is stopped, in seconds.
  drainSeconds: 660
  httpPort: 8080
  # A kubernetes.io/tls Secret, if the bot is to speak TLS itself.
  tlsSecret: ""
  # Otherwise only these may use the console and the API. Loopback is `kubectl port-forward`; add your ingress.
  proxies: [127.0.0.1]
  # The CPU request is the number of inference threads. A CPU limit would leave holes in the audio.
  resources:
    requests: {cpu: "2", memory: 3Gi}
    limits: {memory: 6Gi}
  volumeMounts: []

asterisk:
  image: "" # yours, built from asterisk/Dockerfile
  # ASTERISK_* variables.
  env: {}
  sipPort: 5060
  resources:
    requests: {cpu: 500m, memory: 256Mi}
    limits: {memory: 1Gi}
  volumeMounts: []

storage:
  className: ""
  data: 10Gi
  models: 20Gi
  # A ReadWriteMany claim. Without one, each night's backup stays on the pod that made it.
  backupClaim: ""

volumes: []
imagePullSecrets: []
nodeSelector: {}
tolerations: []
