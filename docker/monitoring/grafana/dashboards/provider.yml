apiVersion: 1
providers:
  - name: Mazerace
    type: file
    options: { path: /etc/grafana/provisioning/dashboards }
