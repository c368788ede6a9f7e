# Keeps two empty servers ready, beside those that have players.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: mazerace
spec:
  fleetName: mazerace
  policy:
    type: Buffer
    buffer: {bufferSize: 2, minReplicas: 2, maxReplicas: 20}
