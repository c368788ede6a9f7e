#include "server/ops/admin/AdminServer.hpp"

#include "common/io/process/System.hpp"
#include "server/ops/admin/AdminCommands.hpp"

#include <nlohmann/json.hpp>

namespace mazerace::server::admin {
namespace {

constexpr std::size_t maxCallers = 64;
constexpr std::size_t maxWaiters = 64;
constexpr Duration callerPatience = 2s; ///< To send its request, and again to take the answer.

void reply(io::LocalStream& stream, const Result<Json>& answer, Duration patience) {
    // A caller that has gone needs no answer.
    static_cast<void>(
        stream.writeLine(toLine(answer ? *answer : Json{{"error", answer.error().message}}), io::now() + patience));
}

} // namespace

void Waiters::tellCancelled() {
    tell(failure("the drain was cancelled, and the server goes on"));
}

void Waiters::tellStopped(const StopOutcome& outcome) {
    Json answer{{"stopped", true}};
    if (outcome.setAside > 0) {
        answer["set_aside"] = outcome.setAside;
    }
    tell(outcome.loss.empty() ? Result<Json>(answer) : failure("the server has stopped, but: " + outcome.loss));
}

void Waiters::tell(const Result<Json>& answer) {
    const std::scoped_lock lock(m_mutex);
    for (const auto& stream : std::exchange(m_streams, {})) {
        reply(*stream, answer, {});
        stream->endBothWays();
    }
}

bool Waiters::add(std::shared_ptr<io::LocalStream> stream) {
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_streams, [](const auto& waiter) { return waiter->otherEndClosed(); });
    if (m_streams.size() >= maxWaiters) {
        return false;
    }
    m_streams.push_back(std::move(stream));
    return true;
}

Result<std::unique_ptr<AdminServer>> AdminServer::start(Host& host, Surroundings surroundings, Waiters& waiters) {
    Result<storage::Database> database = host.openDatabase(storage::sql::Connection::Access::Write);
    if (!database) {
        return tl::make_unexpected(database.error());
    }
    Result<std::unique_ptr<io::LocalListener>> listener = io::LocalListener::listen(host.dataFolder() / socketFileName);
    if (!listener) {
        return tl::make_unexpected(listener.error());
    }
    return std::unique_ptr<AdminServer>(
        new AdminServer(std::move(*listener), host, std::move(surroundings), std::move(*database), waiters));
}

AdminServer::AdminServer(std::unique_ptr<io::LocalListener> listener, Host& host, Surroundings surroundings,
                         storage::Database database, Waiters& waiters)
    : m_listener(std::move(listener)),
      m_context{host, std::move(surroundings), storage::SelfCheckingDatabase(std::move(database))},
      m_waiters(waiters),
      m_acceptor([this] { acceptCallers(); }) {
    host.takeCommands(std::bind_front(&GameCommands::take, &m_fromGame), [this] { m_fromGame.reload(); });
}

AdminServer::~AdminServer() {
    m_listener->interrupt();
    m_acceptor.join();
    // Answers still go out: one may be to the drain that stopped the server.
    for (const Caller& caller : m_callers) {
        caller.stream->endReading();
    }
}

void AdminServer::acceptCallers() {
    while (std::optional<io::LocalStream> accepted = m_listener->accept()) {
        m_callers.remove_if(
            [](const Caller& caller) { return caller.served.wait_for(0s) == std::future_status::ready; });
        const auto stream = std::make_shared<io::LocalStream>(std::move(*accepted));
        if (m_callers.size() >= maxCallers) {
            reply(*stream, failure("too many admins are connected; try again in a moment"), {});
            continue;
        }
        try {
            m_callers.push_back({stream, std::async(std::launch::async, [this, stream] { serve(stream); })});
        } catch (const std::system_error&) {
            reply(*stream, failure("the server cannot start another thread"), {});
        }
    }
}

void AdminServer::serve(const std::shared_ptr<io::LocalStream>& stream) {
    const Result<AdminRequest> request =
        stream->readLine(maxRequestBytes, io::now() + callerPatience)
            .map_error([](const Error& error) { return Error{"cannot read the request: " + error.message}; })
            .and_then(decodeRequest);
    const std::string command = request ? request->command : "";
    std::unique_lock draining(m_draining, std::defer_lock);
    if (command == "drain" || command == cancelDrainCommand) {
        draining.lock();
    }
    Result<Json> answer = request.and_then([&](const AdminRequest& asked) { return admin::answer(m_context, asked); });
    if (answer && command == cancelDrainCommand) {
        m_waiters.tellCancelled();
    }
    const bool waits = answer && command == "drain" && request->wait;
    if (waits && !m_waiters.add(stream)) {
        answer = failure("the server is draining, but too many admins are waiting for it already");
    }
    reply(*stream, answer, callerPatience);
    if (!waits || !answer) {
        stream->endBothWays();
    }
}

} // namespace mazerace::server::admin
