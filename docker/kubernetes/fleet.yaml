# Mazerace servers under Agones. See docs/hosts/kubernetes.md.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: mazerace
spec:
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        - {name: game, portPolicy: Dynamic, containerPort: 7460, protocol: UDP}
      health: {initialDelaySeconds: 10, periodSeconds: 5, failureThreshold: 3}
      counters:
        # The server keeps both numbers up to date. Its capacity is its rooms times their seats.
        players: {count: 0, capacity: 128}
      template:
        spec:
          enableServiceLinks: false
          securityContext:
            fsGroup: 7460
          containers:
            - name: mazerace
              image: mazerace:latest
              imagePullPolicy: IfNotPresent
              env:
                - {name: MAZERACE_NAME, value: Mazerace}
                - {name: MAZERACE_MAX_ROOMS, value: "16"}
                - {name: MAZERACE_SEATS, value: "8"}
                - {name: MAZERACE_BOTS, value: "4"}
                - {name: MAZERACE_THREADS, value: "1"}
                - {name: MAZERACE_DATA_DIR, value: /data}
                - {name: MAZERACE_HTTP_BIND, value: 0.0.0.0}
                - {name: MAZERACE_LOG_FORMAT, value: json}
              ports:
                - {name: http, containerPort: 7461, protocol: TCP}
              resources:
                # No limit on CPU: a throttled server misses ticks.
                requests: {cpu: 500m, memory: 128Mi}
                limits: {memory: 512Mi}
              securityContext:
                runAsNonRoot: true
                runAsUser: 7460
                runAsGroup: 7460
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: {drop: [ALL]}
                seccompProfile: {type: RuntimeDefault}
              volumeMounts:
                - {name: data, mountPath: /data}
          volumes:
            # The database and the server's key end with the pod.
            - {name: data, emptyDir: {sizeLimit: 1Gi}}
