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
        # The server keeps these up to date, the capacities too.
        rooms: {count: 0, capacity: 16}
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
                - {name: MAZERACE_DATABASE, valueFrom: {secretKeyRef: {name: mazerace, key: database-url}}}
                - {name: MAZERACE_REPLAY_SPACE, value: "1024"} # MiB. The volume `data` must hold more.
                - {name: MAZERACE_HTTP_BIND, value: 0.0.0.0}
                - {name: MAZERACE_LOG_FORMAT, value: json}
              ports:
                - {name: http, containerPort: 7461, protocol: TCP}
              resources:
                # No limit on CPU: a throttled server misses ticks.
                requests: {cpu: 500m, memory: 128Mi, ephemeral-storage: 2Gi}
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
                - {name: key, mountPath: /data/server.key, subPath: server.key, readOnly: true}
          volumes:
            # A pod that outgrows this is evicted. It holds the replays that wait for the database, up to the replay
            # space, and up to 32 MiB for each running match.
            - {name: data, emptyDir: {sizeLimit: 2Gi}}
            - name: key
              secret:
                secretName: mazerace
                items: [{key: server.key, path: server.key}]
                defaultMode: 0440
