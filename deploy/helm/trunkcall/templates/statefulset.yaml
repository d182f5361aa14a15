{{- $scheme := .Values.bot.tlsSecret | empty | ternary "HTTP" "HTTPS" }}
# Stateful, because opt-outs that are heard while the database is away wait in a pod's data folder.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ .Release.Name }}
  labels: {{- include "trunkcall.labels" . | nindent 4 }}
spec:
  serviceName: {{ .Release.Name }}-pods
  replicas: {{ .Values.replicas }}
  podManagementPolicy: Parallel
  minReadySeconds: 30 # a dispatcher must notice one pod's return before the next one goes
  selector:
    matchLabels: {{- include "trunkcall.labels" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "trunkcall.labels" . | nindent 8 }}
    spec:
      terminationGracePeriodSeconds: {{ add .Values.bot.drainSeconds 30 }}
      hostNetwork: {{ .Values.hostNetwork }}
      dnsPolicy: {{ .Values.hostNetwork | ternary "ClusterFirstWithHostNet" "ClusterFirst" }}
      automountServiceAccountToken: false
      enableServiceLinks: false # they are variables such as TRUNKCALL_PORT, which would pass for settings
      imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      tolerations: {{ toJson .Values.tolerations }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "trunkcall.labels" . | nindent 14 }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      initContainers:
        # A sidecar: it starts before the bot, and is stopped only when the bot has drained.
        - name: asterisk
          restartPolicy: Always
          image: {{ required "Set asterisk.image to your build of asterisk/Dockerfile." .Values.asterisk.image | quote }}
          securityContext: {{- include "trunkcall.confined" . | nindent 12 }}
          resources: {{ toJson .Values.asterisk.resources }}
          env: {{- mergeOverwrite (include "trunkcall.asteriskEnv" . | fromYaml) .Values.asterisk.env | include "trunkcall.env" | indent 12 }}
          ports: [{name: sip, protocol: UDP, containerPort: {{ .Values.asterisk.sipPort }}}]
          startupProbe:
            exec: {command: [/opt/asterisk/run, cli, core, waitfullybooted]}
            periodSeconds: 2
            timeoutSeconds: 10
            failureThreshold: 30
          livenessProbe:
            exec: {command: [/opt/asterisk/run, cli, core, waitfullybooted]}
            periodSeconds: 20
            timeoutSeconds: 10
          volumeMounts:
            - {name: asterisk, mountPath: /var/lib/asterisk}
            - {name: asterisk, mountPath: /tmp, subPath: tmp}
            - {name: asterisk-secrets, mountPath: /etc/trunkcall/secrets, readOnly: true}
            {{- range .Values.asterisk.volumeMounts }}
            - {{ toJson . }}
            {{- end }}
      containers:
        - name: bot
          image: {{ required "Set bot.image to your build of Dockerfile." .Values.bot.image | quote }}
          securityContext: {{- include "trunkcall.confined" . | nindent 12 }}
          resources: {{ toJson .Values.bot.resources }}
          env: {{- mergeOverwrite (include "trunkcall.botEnv" . | fromYaml) .Values.bot.env | include "trunkcall.env" | indent 12 }}
          ports: [{name: http, containerPort: {{ .Values.bot.httpPort }}}]
          startupProbe:
            httpGet: {path: /readyz, port: http, scheme: {{ $scheme }}}
            periodSeconds: 5
            timeoutSeconds: 10
            failureThreshold: 360 # the first start downloads the models
          readinessProbe:
            httpGet: {path: /readyz, port: http, scheme: {{ $scheme }}}
            periodSeconds: 5
            timeoutSeconds: 10
          # Not /readyz: calls go on while the database is away.
          livenessProbe:
            httpGet: {path: /healthz, port: http, scheme: {{ $scheme }}}
            periodSeconds: 20
            timeoutSeconds: 10
          volumeMounts:
            - {name: data, mountPath: /var/lib/trunkcall}
            - {name: models, mountPath: /var/cache/trunkcall}
            - {name: tmp, mountPath: /tmp}
            - {name: secrets, mountPath: /etc/trunkcall/secrets, readOnly: true}
            {{- if .Values.bot.tlsSecret }}
            - {name: tls, mountPath: /etc/trunkcall/tls, readOnly: true}
            {{- end }}
            {{- if .Values.storage.backupClaim }}
            - {name: backups, mountPath: /var/backups/trunkcall}
            {{- end }}
            {{- range .Values.bot.volumeMounts }}
            - {{ toJson . }}
            {{- end }}
      volumes:
        - {name: tmp, emptyDir: {}}
        - {name: asterisk, emptyDir: {medium: Memory}} # its confs hold passwords
        - name: secrets
          secret: {secretName: {{ .Values.existingSecret | quote }}, defaultMode: 288} # 0440
        - name: asterisk-secrets
          secret:
            secretName: {{ .Values.existingSecret | quote }}
            defaultMode: 288
            items:
              - {key: ari_password, path: ari_password}
              - {key: softphone_password, path: softphone_password}
              - {key: trunk_password, path: trunk_password}
        {{- with .Values.bot.tlsSecret }}
        - name: tls
          secret: {secretName: {{ quote . }}, defaultMode: 288}
        {{- end }}
        {{- with .Values.storage.backupClaim }}
        - name: backups
          persistentVolumeClaim: {claimName: {{ quote . }}}
        {{- end }}
        {{- range .Values.volumes }}
        - {{ toJson . }}
        {{- end }}
  volumeClaimTemplates:
    {{- range $name := list "data" "models" }}
    - metadata: {name: {{ $name }}}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: {{ get $.Values.storage $name }}}}
        {{- with $.Values.storage.className }}
        storageClassName: {{ quote . }}
        {{- end }}
    {{- end }}
