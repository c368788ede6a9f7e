# Finds a place for one party: on a server in use that is at most half full, or else on an empty one.
# The margin is for parties that have been sent to the same server, and have not arrived yet.
#   kubectl create -f allocation.yaml -o jsonpath='{.status.address}:{.status.ports[0].port}'
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  scheduling: Packed
  selectors:
    - matchLabels: {agones.dev/fleet: mazerace}
      gameServerState: Allocated
      counters:
        players: {minAvailable: 64}
    - matchLabels: {agones.dev/fleet: mazerace}
      gameServerState: Ready
