# The console and the API.
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
  labels: {{- include "trunkcall.labels" . | nindent 4 }}
spec:
  selector: {{- include "trunkcall.labels" . | nindent 4 }}
  sessionAffinity: ClientIP # a text conversation or an upload lives on one pod
  ports: [{name: http, port: {{ .Values.bot.httpPort }}, targetPort: http}]
---
# A name for each pod. RTP cannot follow SIP through a shared address, so a dispatcher is given these.
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}-pods
  labels: {{- include "trunkcall.labels" . | nindent 4 }}
spec:
  selector: {{- include "trunkcall.labels" . | nindent 4 }}
  clusterIP: None
  publishNotReadyAddresses: true # a pod that drains still has calls
  ports: [{name: sip, protocol: UDP, port: {{ .Values.asterisk.sipPort }}}]
