{{- define "trunkcall.labels" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ .Release.Name }}
{{- end }}

{{- define "trunkcall.confined" -}}
allowPrivilegeEscalation: false
readOnlyRootFilesystem: true
capabilities: {drop: [ALL]}
{{- end }}

{{- /* A map of variables, as a container's list. A value that is a map says where it comes from. */}}
{{- define "trunkcall.env" -}}
{{- range $name, $value := . }}
- name: {{ $name | quote }}
  {{- if kindIs "map" $value }}
  valueFrom: {{ toJson $value }}
  {{- else }}
  value: {{ kindIs "string" $value | ternary $value (toJson $value) | quote }}
  {{- end }}
{{- end }}
{{- end }}

{{- define "trunkcall.botEnv" -}}
TRUNKCALL_HTTP_HOST: 0.0.0.0
TRUNKCALL_HTTP_PORT: {{ .Values.bot.httpPort }}
TRUNKCALL_HTTP_PROXIES: {{ join "," .Values.bot.proxies | quote }}
{{- if .Values.bot.tlsSecret }}
TRUNKCALL_HTTP_CERT: /etc/trunkcall/tls/tls.crt
TRUNKCALL_HTTP_KEY: /etc/trunkcall/tls/tls.key
{{- end }}
{{- if .Values.storage.backupClaim }}
TRUNKCALL_BACKUP_DIR: /var/backups/trunkcall
{{- end }}
TRUNKCALL_DRAIN_S: {{ .Values.bot.drainSeconds }}
TRUNKCALL_WORKERS: {resourceFieldRef: {resource: requests.cpu}}
TRUNKCALL_ARI_URL: http://127.0.0.1:8088
TRUNKCALL_ARI_PASSWORD_FILE: /etc/trunkcall/secrets/ari_password
TRUNKCALL_DATABASE_URL_FILE: /etc/trunkcall/secrets/database_url
TRUNKCALL_MASTER_KEY_FILE: /etc/trunkcall/secrets/master_key
TRUNKCALL_METRICS_TOKEN_FILE: /etc/trunkcall/secrets/metrics_token
{{- end }}

{{- define "trunkcall.asteriskEnv" -}}
ASTERISK_SIP_HOST: {fieldRef: {fieldPath: status.podIP}}
ASTERISK_SIP_PORT: {{ .Values.asterisk.sipPort }}
ASTERISK_ARI_PASSWORD_FILE: /etc/trunkcall/secrets/ari_password
ASTERISK_SOFTPHONE_PASSWORD_FILE: /etc/trunkcall/secrets/softphone_password
ASTERISK_TRUNK_PASSWORD_FILE: /etc/trunkcall/secrets/trunk_password
{{- end }}
