#include "server/ops/agones/AgonesLink.hpp"

#include "common/base/Text.hpp"
#include "common/io/process/System.hpp"
#include "server/ops/Health.hpp"
#include "server/ops/agones/Lifecycle.hpp"
#include "server/ops/agones/RoomCounter.hpp"
#include "server/ops/agones/Sidecar.hpp"

#include <fmt/core.h>

#include <charconv>
#include <future>

namespace mazerace::server {
namespace {

constexpr Duration reportInterval = 1s;
constexpr Duration sidecarPatience = 2s;
constexpr Duration shutdownPatience = 500ms;

} // namespace

class AgonesLink::Reporter {
public:
    Reporter(const Host& host, Host::Logger logger, std::uint16_t port)
        : m_host(host),
          m_logger(std::move(logger)),
          m_port(port),
          m_sidecar(port, sidecarPatience),
          m_work(std::async(std::launch::async, [this] { work(); })) {}

    ~Reporter() {
        m_stop.set_value();
        while (m_work.wait_for(10ms) != std::future_status::ready) {
            m_sidecar.interrupt();
        }
        if (const Result<> told = agones::Sidecar(m_port, shutdownPatience).shutDown(); !told) {
            m_logger(LogLine::warning("agones_failed", "Agones: cannot report the shutdown: " + told.error().message));
        }
    }

    Reporter(const Reporter&) = delete;
    Reporter& operator=(const Reporter&) = delete;

private:
    using Request = agones::Lifecycle::Request;

    void work() {
        do {
            // Silence is how Agones learns of a stalled server.
            if (isHealthy(m_host) && succeeded("report health", m_sidecar.health())) {
                const bool seen = readGameServer();
                const std::shared_ptr<const ServerStatus> status = m_host.status();
                if (seen) {
                    reportRooms(*status); // At once, to leave little time for an allocation in between.
                }
                reportPlayers(*status);
                reportState(*status, seen);
            }
        } while (m_stopping.wait_for(reportInterval) != std::future_status::ready);
    }

    bool readGameServer() {
        const Result<agones::GameServer> seen = m_sidecar.gameServer();
        if (!succeeded("read the GameServer", seen)) {
            return false;
        }
        if (seen->state != m_state.state) {
            const std::string state = cleanText(seen->state, 32);
            m_logger(LogLine::info("agones_state", "Agones: this server is " + state, {{"state", state}}));
        }
        m_state = *seen;
        return true;
    }

    void reportRooms(const ServerStatus& status) {
        // The host's rooms and a cup's heats are beyond the limit.
        const auto used = static_cast<int>(std::ranges::count(status.rooms, false, &ServerStatus::Room::fixed));
        const std::optional<agones::Counter> counter = m_rooms.correction(m_state, used, status.freeRooms, io::now());
        if (counter && succeeded("report the room count", m_sidecar.setCounter("rooms", *counter))) {
            m_rooms.sent(*counter);
        }
    }

    void reportPlayers(const ServerStatus& status) {
        // With no seat to spare, a draining server matches no allocation that goes by seats.
        const agones::Counter counter{status.players,
                                      status.draining ? status.players : std::max(status.players, status.capacity)};
        if (counter != m_players && succeeded("report the player count", m_sidecar.setCounter("players", counter))) {
            m_players = counter;
        }
    }

    void reportState(const ServerStatus& status, bool seen) {
        // A room with no racer in it is there for its spectators, or else to keep a lost player's place.
        const bool racing = std::ranges::any_of(status.rooms, [](const ServerStatus::Room& room) {
            return room.matchRunning || (room.spectators == 0 && !room.vacant);
        });
        const bool unsaved = m_host.counters().storage.hasUnsaved(); // They would go with the pod.
        const bool inUse = status.connections > status.spectators || racing || status.draining || unsaved;
        const std::optional<Request> request = m_lifecycle.decide(m_state, inUse, io::now(), status.spectators > 0);

        // Unseen, the server might have been allocated meanwhile. Asking for Allocated can do no harm.
        if (request == Request::Ready && (seen || !m_everReady)) {
            if (succeeded("report ready", m_sidecar.ready())) {
                m_lifecycle.asked(*request, io::now());
                m_everReady = true;
                m_state.state = seen ? m_state.state : "Ready";
            }
        } else if (request == Request::Allocate && succeeded("report the allocation", m_sidecar.allocate())) {
            m_lifecycle.asked(*request, io::now());
        }
    }

    /// Logs only the first of a run of failures, and its end.
    template <typename T>
    bool succeeded(const std::string& job, const Result<T>& result) {
        const bool interrupted = m_stopping.wait_for(0s) == std::future_status::ready;
        if (!result && !interrupted && m_failing.insert(job).second) {
            m_logger(
                LogLine::warning("agones_failed", fmt::format("Agones: cannot {}: {}", job, result.error().message)));
        } else if (result && m_failing.erase(job) > 0) {
            m_logger(LogLine::info("agones_recovered", fmt::format("Agones: can {} now", job)));
        }
        return result.has_value();
    }

    const Host& m_host;
    Host::Logger m_logger;
    std::uint16_t m_port;
    agones::Sidecar m_sidecar;
    agones::Lifecycle m_lifecycle;
    agones::RoomCounter m_rooms;
    agones::GameServer m_state{"Scheduled"}; ///< As last seen.
    bool m_everReady = false;
    std::optional<agones::Counter> m_players; ///< As the sidecar has it.
    std::set<std::string> m_failing;
    std::promise<void> m_stop;
    std::future<void> m_stopping = m_stop.get_future();
    std::future<void> m_work;
};

AgonesLink::AgonesLink(std::unique_ptr<Reporter> reporter) : m_reporter(std::move(reporter)) {}

AgonesLink::~AgonesLink() = default;

Result<std::optional<std::uint16_t>> AgonesLink::sidecarPort() {
    const std::optional<std::string> given = io::environment("AGONES_SDK_HTTP_PORT");
    if (!given) {
        return std::nullopt;
    }
    const std::string text = cleanText(*given, 32);
    std::uint16_t port = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), port);
    if (error != std::errc() || end != text.data() + text.size() || port == 0) {
        return failure(fmt::format("AGONES_SDK_HTTP_PORT: \"{}\" is not a port from 1 to 65535", text));
    }
    return port;
}

Result<std::unique_ptr<AgonesLink>> AgonesLink::start(Host& host, Host::Logger logger) {
    return sidecarPort().map([&](std::optional<std::uint16_t> port) {
        return std::unique_ptr<AgonesLink>(
            port ? new AgonesLink(std::make_unique<Reporter>(host, std::move(logger), *port)) : nullptr);
    });
}

} // namespace mazerace::server
