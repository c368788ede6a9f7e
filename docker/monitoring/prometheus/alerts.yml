groups:
  - name: mazerace
    rules:
      - alert: MazeraceDown
        expr: up{job="mazerace"} == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: MazeraceCannotSave
        expr: mazerace_storage_failing == 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot write results. Free some disk space before you restart it."

      - alert: MazeraceTicksLate
        expr: rate(mazerace_tick_overruns_total[5m]) / rate(mazerace_tick_seconds_count[5m]) > 0.01
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value | humanizePercentage }} of the ticks on {{ $labels.instance }} overrun. It needs more CPU."

      - alert: MazeraceRoomFailed
        expr: increase(mazerace_room_failures_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "An error ended a room on {{ $labels.instance }}. The log names it."

      - alert: MazeraceStuckDraining
        expr: mazerace_draining == 1
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} has been draining for an hour, and starts no matches."
