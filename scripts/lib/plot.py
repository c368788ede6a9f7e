"""The picture in docs/figures.md."""

from pathlib import Path

from matplotlib.figure import Figure

from trials import Row

OURS, THEIRS, FAINT = "#c8641e", "#3c6e9f", "#777777"


def draw_scale(rows: list[Row], peer_name: str, path: Path) -> None:
    ours = [row for row in rows if row["server"] != "peer"]
    peers = [row for row in rows if row["server"] == "peer"]
    racers = [row["racers"] for row in ours]
    figure = Figure(figsize=(10, 3.8), dpi=100, layout="constrained")
    cost, ticks = figure.subplots(1, 2)

    cost.set(title="CPU for each player, µs a second")
    cost.plot(racers, [row["cpu_us"] for row in ours], "o-", color=OURS, label="Mazerace")
    for row in ours:
        cost.annotate(row["cpu_us"], (row["racers"], row["cpu_us"]), (0, 7), textcoords="offset points", ha="center")
    if peers:
        cost.plot([row["racers"] for row in peers], [row["cpu_us"] for row in peers], "s", color=THEIRS,
                  label=f"{peer_name}, {len(peers)} runs")

    ticks.set(title="A tick's work, ms")
    ticks.axhline(1000 / 60, color=FAINT, linestyle=":", label="The time that a tick has")
    ticks.plot(racers, [row["tick_p99_ms"] for row in ours], "o--", color=OURS, fillstyle="none",
               label="99th percentile, at most")
    ticks.plot(racers, [row["tick_mean_ms"] for row in ours], "o-", color=OURS, label="Mean")

    for axes in cost, ticks:
        axes.set(xscale="log", xlabel="Players", ylim=(0, 1.08 * axes.get_ylim()[1]))
        axes.set_xticks(racers, [f"{count:,}" for count in racers])
        axes.minorticks_off()
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False, loc="center right" if axes is cost else "center left")
    figure.savefig(path, metadata={"Software": None})
