# Finds a place for one party: on a server in use that has rooms to spare, or else on an empty one.
#   kubectl create -f allocation.yaml -o jsonpath='{.status.address}:{.status.ports[0].port}'
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  scheduling: Packed
  selectors:
    - matchLabels: {agones.dev/fleet: mazerace}
      gameServerState: Allocated
      counters:
        rooms: {minAvailable: 3} # Two stay free, for players who leave their party's room or come unannounced.
    - matchLabels: {agones.dev/fleet: mazerace}
      gameServerState: Ready
  counters:
    rooms: {action: Increment, amount: 1} # Books the room until the party arrives.
