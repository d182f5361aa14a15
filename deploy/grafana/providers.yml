apiVersion: 1
providers:
  - name: trunkcall
    type: file
    options: {path: /etc/grafana/dashboards}
