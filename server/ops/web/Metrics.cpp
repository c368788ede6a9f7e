#include "server/ops/web/Metrics.hpp"

#include "common/base/Version.hpp"

#include <prometheus/histogram.h>
#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

namespace mazerace::server::web {
namespace {

using prometheus::ClientMetric;
using prometheus::MetricFamily;
using prometheus::MetricType;

/// A tick has a sixtieth of a second.
prometheus::Histogram::BucketBoundaries tickBuckets() {
    return {0.00005, 0.0001, 0.00015, 0.00025, 0.00035, 0.0005, 0.00075, 0.001, 0.0015, 0.002, 0.003,
            0.004,   0.005,  0.006,   0.008,   0.012,   0.0167, 0.033,   0.1,   0.25,   1};
}

ClientMetric sample(std::int64_t value, std::vector<ClientMetric::Label> labels = {}) {
    ClientMetric metric;
    metric.label = std::move(labels);
    metric.counter.value = metric.gauge.value = static_cast<double>(value);
    return metric;
}

MetricFamily gauge(const char* name, const char* help, std::int64_t value) {
    return {name, help, MetricType::Gauge, {sample(value)}};
}

MetricFamily counter(const char* name, const char* help, std::int64_t value) {
    return {name, help, MetricType::Counter, {sample(value)}};
}

MetricFamily traffic(const char* name, const char* help, std::int64_t in, std::int64_t out) {
    return {name, help, MetricType::Counter, {sample(in, {{"direction", "in"}}), sample(out, {{"direction", "out"}})}};
}

} // namespace

Metrics::Metrics(Host& host)
    : m_host(host),
      m_tickSeconds(std::make_shared<prometheus::Histogram>(tickBuckets())),
      m_tickCpuSeconds(std::make_shared<prometheus::Histogram>(tickBuckets())) {
    host.observeTicks([wall = m_tickSeconds, cpu = m_tickCpuSeconds](Duration took, Duration ran) {
        wall->Observe(toSeconds(took));
        cpu->Observe(toSeconds(ran));
    });
}

std::string Metrics::text(int browserViewers) const {
    const std::shared_ptr<const ServerStatus> status = m_host.status();
    const HostCounters counters = m_host.counters();
    const StorageHealth& storage = counters.storage;
    return prometheus::TextSerializer().Serialize({
        {"mazerace_build_info",
         "Always 1, labelled with the release.",
         MetricType::Gauge,
         {sample(1, {{"version", std::string(version())}})}},
        gauge("mazerace_players", "Players who are connected and in a room.", status->players),
        gauge("mazerace_spectators", "Clients that are watching a room.", status->spectators),
        gauge("mazerace_browser_viewers", "Browsers that are watching a room, or waiting for one.", browserViewers),
        gauge("mazerace_connections", "Players and spectators, with whoever is browsing or still greeting.",
              status->connections),
        gauge("mazerace_rooms", "Rooms, private ones included.", std::ssize(status->rooms)),
        gauge("mazerace_matches_running", "Rooms in which a match is running.",
              std::ranges::count_if(status->rooms, &ServerStatus::Room::matchRunning)),
        gauge("mazerace_draining", "1 while the server waits for its matches to end.", status->draining ? 1 : 0),
        {"mazerace_tick_seconds", "How long each tick's work took.", MetricType::Histogram, {m_tickSeconds->Collect()}},
        {"mazerace_tick_cpu_seconds",
         "For how much of each tick its thread had a core.",
         MetricType::Histogram,
         {m_tickCpuSeconds->Collect()}},
        counter("mazerace_tick_overruns_total", "Ticks that ended after the next was due.", counters.overruns),
        counter("mazerace_held_ticks_total", "Ticks that rooms waited for their next floors.",
                status->counts.heldTicks),
        counter("mazerace_matches_started_total", "Matches that began.", status->counts.matchesStarted),
        counter("mazerace_matches_saved_total", "Matches whose results reached the disk.", storage.matchesSaved),
        gauge("mazerace_unsaved_matches", "Ended matches that wait for the disk.", storage.unsavedMatches),
        counter("mazerace_storage_errors_total", "Failures of the database.", storage.errors),
        gauge("mazerace_storage_failing", "1 while results cannot be saved.", storage.failing ? 1 : 0),
        counter("mazerace_room_failures_total", "Rooms that an error ended.", status->counts.roomFailures),
        counter("mazerace_refusals_total", "Clients that were turned away.", status->counts.refusals),
        traffic("mazerace_datagrams_total", "UDP datagrams.", counters.datagramsIn, counters.datagramsOut),
        traffic("mazerace_dropped_datagrams_total", "UDP datagrams that this machine lost, mostly to a full buffer.",
                counters.droppedIn, counters.droppedOut),
        traffic("mazerace_network_bytes_total", "UDP payload.", counters.bytesIn, counters.bytesOut),
    });
}

} // namespace mazerace::server::web
