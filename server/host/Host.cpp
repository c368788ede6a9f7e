#include "server/host/Host.hpp"

#include "common/io/process/MachineLimits.hpp"
#include "common/io/process/System.hpp"
#include "common/io/sockets/UdpSocket.hpp"
#include "common/io/threads/BackgroundThreads.hpp"
#include "common/io/threads/WorkerPool.hpp"
#include "server/host/ReachabilityWatcher.hpp"
#include "server/host/RouterLog.hpp"
#include "server/host/SocketReadInterval.hpp"
#include "server/host/TickTaskQueue.hpp"

#include <fmt/core.h>

#include <atomic>
#include <cmath>

namespace mazerace::server {
namespace {

constexpr Duration statusInterval = 200ms;
constexpr Duration callPatience = 2s;
constexpr Duration diskPatience = 7s;   ///< Only a disk that hangs takes so long. Docker kills after 10 s.
constexpr Duration usualTaskTime = 7ms; ///< The last floor of a race is made in less.

/// Hands the server what it must know of earlier runs, and gives its newest cup.
Result<std::optional<community::Cup>> recall(const storage::Database& database, Server& server) {
    return database.sanctions()
        .and_then([&](community::Sanctions sanctions) {
            server.enforce(std::move(sanctions));
            return database.results().roomKeys(RoomDirectory::roomKeysKept);
        })
        .and_then([&](const std::vector<std::string>& roomKeys) {
            for (const std::string& roomKey : roomKeys) {
                server.rememberRoomKey(roomKey);
            }
            return server.config().hasAdmin ? database.cups().newestOwn() : std::nullopt;
        });
}

ServerConfig fittedToMachine(ServerConfig config, int threads) {
    config.room.unixTime = io::unixTime;
    const io::MachineLimits limits = io::machineLimits();
    config.machine = {std::min<double>(threads, limits.cores), limits.bytes / storage::mebibyte};
    return config;
}

} // namespace

struct Host::Parts {
    Parts(const HostOptions& options, const ServerConfig& config, const net::KeyPair& key, Logger log)
        : dataFolder(options.dataFolder),
          openShared(options.openShared),
          fingerprint(net::fingerprint(key.publicKey)),
          threads(options.threads),
          tickCores(std::min(1.0, config.machine.value().cores)),
          logger(std::move(log)),
          workers(options.threads),
          background(options.threads + 1), // So that small floors can pass a vast one.
          server(config, key, Random(io::entropy()), io::now()) {
        server.offloadWith(std::bind_front(&io::BackgroundThreads::post, &background));
        if (options.threads > 1) {
            server.spreadRoomsWith([this](std::size_t count, const auto& job) { workers.spread(count, job); });
        }
    }

    void receive(const Address& from, ByteView bytes);
    void sendOutgoing();
    void step();
    void awaitTick();
    void exchange();
    void followNetwork();
    void publish(Time now);
    void measureLoad(Time now, Duration ran);
    bool mayLeave() const;

    std::filesystem::path dataFolder;
    std::function<Result<storage::Database>()> openShared;
    std::string fingerprint;
    int threads;
    double tickCores; ///< What the tick's own thread may have.
    Logger logger;
    std::function<void(Duration, Duration)> tickObserver;
    std::function<void(PlayerCommand)> commandTaker = [](const PlayerCommand&) {};
    io::WorkerPool workers;
    io::BackgroundThreads background;
    Server server;
    io::EventLoop loop;
    std::optional<io::UdpSocket> socket;
    std::optional<StorageThread> storageThread;
    std::optional<ReachabilityWatcher> network;
    std::string invite;
    TickTaskQueue tasks;
    std::vector<Datagram> outgoing;
    std::optional<SocketReadInterval> pace;
    Time due = server.nextTickAt(); ///< Of the tick that it is waiting for.
    HostCounters counters{io::now()};
    Time statusDueAt;
    Time measuredAt = io::now();
    Duration ranByThen{};
    std::atomic<bool> stopping = false;

    std::mutex publishing; ///< Guards the next three, and is held only to copy them.
    HostCounters publishedCounters;
    std::shared_ptr<const ServerStatus> publishedStatus;
    ServerSecrets publishedSecrets;
};

void Host::Parts::receive(const Address& from, ByteView bytes) {
    ++counters.datagramsIn;
    counters.bytesIn += std::ssize(bytes);
    const bool wasResting = server.resting();
    if (std::optional<Bytes> answer = server.handleDatagram(from, bytes, io::now(), socket->waited())) {
        outgoing.push_back({from, std::move(*answer)});
        sendOutgoing();
    }
    if (wasResting && !server.resting()) {
        loop.wake();
    }
}

void Host::Parts::sendOutgoing() {
    socket->send(outgoing);
    for (Datagram& datagram : outgoing) {
        ++counters.datagramsOut;
        counters.bytesOut += std::ssize(datagram.bytes);
        giveBack(std::move(datagram.bytes));
    }
    outgoing.clear();
}

/// One turn of the loop: the work that is due, and then the wait for the next tick.
void Host::Parts::step() {
    const Time start = io::now();
    const Duration ranBefore = io::threadCpuTime();
    const Time firstDue = server.nextTickAt();
    loop.runUntil(start);
    tasks.doJobs();
    background.collect();
    followNetwork();
    server.update(io::now(), outgoing);
    sendOutgoing();
    exchange();
    publish(start);
    measureLoad(start, ranBefore);

    if (const Time end = io::now(); start >= firstDue) {
        counters.overruns += server.resting() ? 0 : std::max(end - due, Duration{}) / ticksToDuration(1);
        if (tickObserver) {
            tickObserver(end - start, io::threadCpuTime() - ranBefore);
            // Those that it slept through are ticks too.
            for (auto idle = std::lround(toTicks(std::min(start, due) - firstDue)); idle > 0; --idle) {
                tickObserver({}, {});
            }
        }
    }
    awaitTick();
}

/// A wake-up costs more than a datagram, and nothing that arrives is urgent. So a busy server sleeps through them, and
/// through any ticks that have nothing to do. It reads in between only if the socket would fill.
void Host::Parts::awaitTick() {
    pace->observe(counters.datagramsIn, counters.droppedIn, io::now());
    const std::optional<Duration> pause = pace->pause();
    due = pause ? server.nextBusyTickAt() : server.nextTickAt();
    background.allowUntil(due - usualTaskTime);
    if (server.resting() || !pause) {
        loop.runUntil(due);
        return;
    }
    for (Time next = io::now() + *pause; next < due; next = io::now() + *pause) {
        loop.dozeUntil(next);
        loop.runUntil(next);
    }
    loop.dozeUntil(due);
}

void Host::Parts::exchange() {
    std::ranges::for_each(server.takeLog(), logger);
    std::ranges::for_each(storageThread->exchange(server), logger);
    std::ranges::for_each(server.takeCommands(), commandTaker);
}

void Host::Parts::followNetwork() {
    if (const std::optional<NetworkFacts> facts = network->takeNews()) {
        const Reachability reachability = reachabilityOf(*facts);
        server.setReachability(reachability);
        invite = serverLink(reachability, fingerprint);
        statusDueAt = {};
        if (facts->router && facts->router->state != RouterStatus::State::Asking) {
            LogLine line = routerLogLine(*facts->router);
            line.fields.push_back({"invite", invite});
            logger(line);
        }
    }
}

void Host::Parts::measureLoad(Time now, Duration ran) {
    if (now - measuredAt >= 1s) {
        server.noteBusy(toSeconds(ran - std::exchange(ranByThen, ran)) /
                        toSeconds(now - std::exchange(measuredAt, now)) / tickCores);
    }
}

void Host::Parts::publish(Time now) {
    counters.lastTickAt = now;
    std::shared_ptr<const ServerStatus> status;
    if (now >= statusDueAt) {
        statusDueAt = now + statusInterval;
        ServerStatus fresh = server.status();
        fresh.invite = invite;
        status = std::make_shared<const ServerStatus>(std::move(fresh));
        const io::UdpSocket::Drops drops = socket->drops();
        counters.droppedIn = drops.in;
        counters.droppedOut = drops.out;
    }
    const std::scoped_lock lock(publishing);
    publishedCounters = counters;
    if (status) {
        publishedStatus.swap(status);
        publishedSecrets = server.secrets();
    }
}

/// A fleet's server takes its data folder with it, so its drain also waits for the results to be stored.
bool Host::Parts::mayLeave() const {
    return server.drained() && (!openShared || server.drainIsOverdue() || !storageThread->health().hasUnsaved());
}

Host::Host(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Host::~Host() = default;

Result<std::unique_ptr<Host>> Host::listen(const HostOptions& options, const ServerConfig& config,
                                           const net::KeyPair& key, Logger logger) {
    auto parts = std::make_unique<Parts>(options, fittedToMachine(config, options.threads), key, std::move(logger));
    Result<io::UdpSocket> socket =
        io::UdpSocket::listen(parts->loop, options.local, [self = parts.get()](const Address& from, ByteView bytes) {
            self->receive(from, bytes);
        });
    if (!socket) {
        return tl::make_unexpected(socket.error());
    }
    // Before the database, which must not be upgraded under another server.
    std::optional<DataFolderLock> claim;
    if (options.exclusive) {
        Result<DataFolderLock> taken = DataFolderLock::take(options.dataFolder, key);
        if (!taken) {
            return tl::make_unexpected(taken.error());
        }
        claim = std::move(*taken);
    }
    if (options.stores) {
        Result<storage::Database> database =
            options.openShared ? options.openShared() : storage::Database::open(options.dataFolder);
        const auto recalled = database.and_then([&](const auto& opened) { return recall(opened, parts->server); });
        if (!recalled) {
            return tl::make_unexpected(recalled.error());
        }
        parts->storageThread.emplace(std::move(*database), options.replaySpaceBytes, std::move(claim));
        if (const auto cup = parts->storageThread->newestCup(*recalled); cup && config.hasAdmin) {
            parts->server.cups().resume(*cup);
        }
    } else {
        parts->storageThread.emplace(std::nullopt);
    }
    socket->stampArrivals();
    socket->previewWith([self = parts.get()](ByteView bytes) { self->server.listener().prefetchFor(bytes); });
    parts->pace.emplace(socket->capacity());
    parts->network.emplace(Address{options.local.ip, socket->port()}, options.access, config.hosted.has_value());
    parts->socket = std::move(*socket);
    parts->followNetwork();
    parts->publish(io::now());
    return std::unique_ptr<Host>(new Host(std::move(parts)));
}

std::uint16_t Host::port() const {
    return m_parts->socket->port();
}

const std::filesystem::path& Host::dataFolder() const {
    return m_parts->dataFolder;
}

Result<storage::Database> Host::openDatabase(storage::sql::Connection::Access access) const {
    if (m_parts->openShared) {
        return m_parts->openShared();
    }
    return access == storage::sql::Connection::Access::Read ? storage::Database::openToRead(dataFolder())
                                                            : storage::Database::open(dataFolder());
}

void Host::stopOnSignals() {
    m_parts->loop.stopOnSignals();
}

void Host::observeTicks(std::function<void(Duration, Duration)> observer) {
    m_parts->tickObserver = std::move(observer);
}

void Host::observeSaves(SavedObservers observers) {
    m_parts->storageThread->observe(std::move(observers));
}

void Host::takeCommands(std::function<void(PlayerCommand)> fromPlayer, std::function<void()> reload) {
    m_parts->commandTaker = std::move(fromPlayer);
    m_parts->loop.onReloadSignal(std::move(reload));
}

StopOutcome Host::run(Duration farewellTime) {
    Parts& parts = *m_parts;
    while (!parts.loop.stopped() && !parts.mayLeave()) {
        parts.step();
    }

    parts.stopping = true;
    const Time deadline = io::now() + farewellTime;
    parts.loop.resume();
    parts.server.shutDown();
    while (parts.server.listener().connectionCount() > 0 && io::now() < deadline && !parts.loop.stopped()) {
        parts.step();
    }
    parts.exchange();
    StopOutcome outcome = parts.storageThread->close(diskPatience);
    parts.exchange();
    return outcome;
}

bool Host::drained() const {
    return m_parts->server.drained();
}

void Host::stop() {
    m_parts->loop.stop();
}

bool Host::stopping() const {
    return m_parts->stopping;
}

std::shared_ptr<const ServerStatus> Host::status() const {
    const std::scoped_lock lock(m_parts->publishing);
    return m_parts->publishedStatus;
}

ServerSecrets Host::secrets() const {
    const std::scoped_lock lock(m_parts->publishing);
    return m_parts->publishedSecrets;
}

HostCounters Host::counters() const {
    const StorageHealth storage = m_parts->storageThread->health();
    const std::scoped_lock lock(m_parts->publishing);
    HostCounters counters = m_parts->publishedCounters;
    counters.storage = storage;
    return counters;
}

bool Host::keep(storage::NumberedNote note) {
    return m_parts->storageThread->keep(std::move(note));
}

bool Host::call(const std::function<void(Server&)>& job) {
    Parts& parts = *m_parts;
    const auto doAndShow = [&] {
        job(parts.server);
        parts.statusDueAt = {};
    };
    return parts.tasks.post(doAndShow, [&] { parts.loop.wake(); }, callPatience);
}

bool Host::reconfigure(const ServerConfig& config) {
    ServerConfig fitted = fittedToMachine(config, m_parts->threads);
    return call([&](Server& server) { server.reconfigure(std::move(fitted)); });
}

} // namespace mazerace::server
