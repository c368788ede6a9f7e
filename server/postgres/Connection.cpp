#include "server/postgres/Connection.hpp"

#include "common/base/Text.hpp"
#include "common/io/process/System.hpp"
#include "common/io/sockets/SocketCalls.hpp"
#include "server/postgres/Values.hpp"
#include "server/storage/Schema.hpp"

#include <fmt/core.h>

#include <thread>

namespace mazerace::postgres {
namespace {

constexpr std::size_t maxMessageCharacters = 400;

constexpr Duration usualWait = 4s; ///< Of silence.
constexpr Duration longJobWait = 10min;
constexpr Duration glance = 200ms;

/// PostgreSQL gives up on a lock before we give up on it. Otherwise each abandoned wait would keep a connection.
constexpr Duration lockMargin = 1s;

/// PostgreSQL knows only $1, $2 and so on. No statement has a question mark in a literal.
std::string withNumberedParameters(const std::string& text) {
    std::string numbered;
    int count = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '?') {
            numbered += text[at];
        } else {
            numbered += text[at + 1] >= '1' && text[at + 1] <= '9' ? "$" : fmt::format("${}", ++count);
        }
    }
    return numbered;
}

/// It may wait long, for DNS and for each of the URL's hosts.
PGconn* connectTo(const std::string& url) {
    // The URL overrides what comes before it.
    const std::array<const char*, 7> keys{"connect_timeout",           "keepalives_idle", "target_session_attrs",
                                          "fallback_application_name", "dbname",          "client_encoding"};
    const std::array<const char*, 7> values{"3", "30", "read-write", "mazerace-server", url.c_str(), "UTF8"};
    PGconn* handle = PQconnectdbParams(keys.data(), values.data(), 1);
    if (PQstatus(handle) == CONNECTION_OK) {
        PQsetErrorVerbosity(handle, PQERRORS_TERSE); // The details would quote rows, and so chat.
        PQsetNoticeProcessor(
            handle, [](void* /*context*/, const char* /*notice*/) {}, nullptr); // Or they go to stderr.
        PQsetnonblocking(handle, 1);
    }
    return handle;
}

} // namespace

int Connection::execute(const std::string& text, std::span<const sql::Value> values, const RowTaker& take) {
    const Parameters parameters(values);
    const std::string numbered = withNumberedParameters(text);
    const auto answer = ask([&](PGconn* handle) { return parameters.send(handle, numbered); }, parameters.bytes());
    for (int row = 0; row < PQntuples(answer.get()); ++row) {
        take(rowOf(*answer, row));
    }
    return static_cast<int>(std::strtol(PQcmdTuples(answer.get()), nullptr, 10));
}

void Connection::script(const std::string& text) {
    ask([&](PGconn* handle) { return PQsendQuery(handle, text.c_str()); }, text.size());
}

void Connection::begin(Access access) {
    // A writer must see what the one before it wrote, so it takes no snapshot. If it freezes or is cut off with the
    // lock in its hand, PostgreSQL ends its session.
    const std::string start =
        access == Access::Read
            ? "BEGIN ISOLATION LEVEL REPEATABLE READ"
            : fmt::format("BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = {}; "
                          "SET LOCAL idle_in_transaction_session_timeout = '10s'; SELECT pg_advisory_xact_lock({})",
                          ((inLongJob ? longJobWait : usualWait) - lockMargin) / 1ms, storage::applicationId);
    try {
        script(start);
        m_inTransaction = true;
    } catch (const std::runtime_error&) {
        rollBack();
        throw;
    }
}

void Connection::commit() {
    script("SELECT; COMMIT"); // By itself, the COMMIT of a transaction that has failed is no error.
}

void Connection::rollBack() noexcept {
    try {
        if (m_handle && PQtransactionStatus(m_handle.get()) != PQTRANS_IDLE) {
            exchange([](PGconn* handle) { return PQsendQuery(handle, "ROLLBACK"); }, 0);
        }
    } catch (const std::exception&) {
        m_handle.reset(); // Which rolls back too.
    }
    m_inTransaction = false;
}

Connection::Owned<PGresult> Connection::ask(const Sender& send, std::size_t bytes) {
    if (m_handle) {
        try {
            return exchange(send, bytes);
        } catch (const std::runtime_error&) {
            if (m_handle) {
                throw; // The statement failed. Otherwise the connection did, perhaps long ago.
            }
        }
    }
    if (m_inTransaction || io::now() >= giveUpAt.load()) {
        throw std::runtime_error(m_whyDropped);
    }
    connect();
    return exchange(send, bytes);
}

Connection::Owned<PGresult> Connection::exchange(const Sender& send, std::size_t bytes) {
    constexpr std::size_t bytesStoredPerSecond = 4'000'000; // On a slow disk.
    const Duration wait = (inLongJob ? longJobWait : usualWait) + 1s * static_cast<int>(bytes / bytesStoredPerSecond);
    PGconn* handle = m_handle.get();
    Owned<PGresult> last(nullptr, PQclear);
    for (bool alive = send(handle) == 1; alive;) {
        const int unsent = PQflush(handle);
        if (unsent == 0 && PQisBusy(handle) == 0) {
            PGresult* next = PQgetResult(handle);
            if (next == nullptr) {
                break;
            }
            last.reset(next);
        } else {
            await(io::now() + wait,
                  [&](Duration time) { return unsent < 0 || io::waitForSocket(PQsocket(handle), unsent > 0, time); });
            alive = unsent >= 0 && PQconsumeInput(handle) == 1;
        }
    }
    if (!last || PQstatus(handle) != CONNECTION_OK || PQtransactionStatus(handle) == PQTRANS_ACTIVE) {
        drop(PQerrorMessage(handle));
    }
    if (PQresultStatus(last.get()) == PGRES_FATAL_ERROR) {
        // A primary that has been demoted. The next connection looks for the new one among the URL's hosts.
        if (const char* code = PQresultErrorField(last.get(), PG_DIAG_SQLSTATE);
            code != nullptr && code == std::string_view("25006")) {
            drop(PQresultErrorMessage(last.get()));
        }
        throw std::runtime_error(cleanText(PQresultErrorMessage(last.get()), maxMessageCharacters));
    }
    return last;
}

void Connection::connect() {
    const auto isOver = [&](Duration time) { return m_connecting.wait_for(time) == std::future_status::ready; };
    if (m_connecting.valid() && isOver({})) { // An earlier call gave up on it, so a failure is old news.
        m_handle = m_connecting.get();
    }
    if (PQstatus(m_handle.get()) != CONNECTION_OK) {
        if (!m_connecting.valid()) {
            // Not std::async, whose future would wait in its destructor.
            std::packaged_task task([url = m_url] { return Owned<PGconn>(connectTo(url), PQfinish); });
            m_connecting = task.get_future();
            std::thread(std::move(task)).detach();
            m_connectedBy = io::now() + (m_silent ? glance : usualWait);
        }
        await(inLongJob ? io::now() + longJobWait : m_connectedBy, isOver);
        m_handle = m_connecting.get();
    }
    if (PQstatus(m_handle.get()) != CONNECTION_OK) {
        m_silent = m_silent || m_connectedBy - io::now() < usualWait / 2; // As after libpq's own timeout.
        drop(PQerrorMessage(m_handle.get()));
    }
    const std::string setting = fmt::format("SET lock_timeout = {}", (usualWait - lockMargin) / 1ms);
    exchange([&](PGconn* handle) { return PQsendQuery(handle, setting.c_str()); }, 0);
    m_silent = false;
}

void Connection::await(Time deadline, const std::function<bool(Duration)>& look) {
    for (Time now = io::now(); now < std::min(deadline, giveUpAt.load()); now = io::now()) {
        if (look(glance)) {
            return;
        }
    }
    m_silent = true;
    drop("it has not answered in time");
}

void Connection::drop(std::string_view cause) {
    m_whyDropped = cleanText(cause, maxMessageCharacters);
    m_handle.reset();
    throw std::runtime_error(m_whyDropped);
}

} // namespace mazerace::postgres
