#include "server/postgres/Connection.hpp"

#include "common/base/Text.hpp"
#include "common/io/process/System.hpp"
#include "common/io/sockets/SocketCalls.hpp"
#include "server/postgres/Values.hpp"
#include "server/storage/Schema.hpp"

#include <fmt/core.h>

namespace mazerace::postgres {
namespace {

constexpr std::size_t maxMessageCharacters = 400;

/// After a wait in vain, calls fail at once for so long. Otherwise a caller's thread would do nothing but wait.
constexpr Duration restTime = 5s;

/// Of silence. A stop has 7 s, for a usual call that is under way and then a hurried one.
Duration longestWait(sql::Patience patience) {
    if (patience == sql::Patience::Long) {
        return 10min;
    }
    return patience == sql::Patience::Usual ? 4s : 1s;
}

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
                          longestWait(patience) * 3 / 4 / 1ms, storage::applicationId);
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
    if (m_inTransaction || io::now() < m_connectAt) {
        throw std::runtime_error(m_whyDropped);
    }
    connect();
    return exchange(send, bytes);
}

Connection::Owned<PGresult> Connection::exchange(const Sender& send, std::size_t bytes) {
    constexpr std::size_t bytesStoredPerSecond = 4'000'000; // On a slow disk.
    const Duration wait = longestWait(patience) + 1s * static_cast<int>(bytes / bytesStoredPerSecond);
    const Time began = io::now();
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
        } else if (unsent >= 0 && !io::waitForSocket(PQsocket(handle), unsent > 0, wait)) {
            drop(fmt::format("it has not answered for {} s", wait / 1s), began);
        } else {
            alive = unsent >= 0 && PQconsumeInput(handle) == 1;
        }
    }
    if (!last || PQstatus(handle) != CONNECTION_OK || PQtransactionStatus(handle) == PQTRANS_ACTIVE) {
        drop(PQerrorMessage(handle), began);
    }
    if (PQresultStatus(last.get()) == PGRES_FATAL_ERROR) {
        throw std::runtime_error(cleanText(PQresultErrorMessage(last.get()), maxMessageCharacters));
    }
    return last;
}

void Connection::connect() {
    // The URL overrides what comes before it.
    const std::array keys{
        "connect_timeout", "keepalives_idle", "target_session_attrs",           "fallback_application_name",
        "dbname",          "client_encoding", static_cast<const char*>(nullptr)};
    const std::array values{
        "3", "30", "read-write", "mazerace-server", m_url.c_str(), "UTF8", static_cast<const char*>(nullptr)};
    const Time began = io::now();
    m_handle = {PQconnectdbParams(keys.data(), values.data(), 1), PQfinish};
    if (PQstatus(m_handle.get()) != CONNECTION_OK || PQsetnonblocking(m_handle.get(), 1) != 0) {
        drop(PQerrorMessage(m_handle.get()), began);
    }
    PQsetErrorVerbosity(m_handle.get(), PQERRORS_TERSE); // The details would quote rows, and so chat.
    PQsetNoticeProcessor(
        m_handle.get(), [](void* /*context*/, const char* /*notice*/) {}, nullptr); // Or they go to stderr, raw.
}

void Connection::drop(std::string_view cause, Time triedSince) {
    m_whyDropped = cleanText(cause, maxMessageCharacters);
    m_handle.reset();
    m_connectAt = io::now() - triedSince >= 1s ? io::now() + restTime : Time();
    throw std::runtime_error(m_whyDropped);
}

} // namespace mazerace::postgres
