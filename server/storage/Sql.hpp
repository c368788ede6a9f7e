// The stores' view of a database, be it SQLite or PostgreSQL. Each query is written once, in the SQL that both speak,
// with ? or ?1 for its parameters. Text only ever reaches a statement as a parameter.
#pragma once

#include "common/base/Bytes.hpp"
#include "common/base/Result.hpp"
#include "common/base/Time.hpp"

#include <atomic>
#include <functional>
#include <stdexcept>
#include <utility>
#include <variant>

namespace mazerace::storage::sql {

/// NULL comes first. A blob is given as Bytes, and comes back as a string.
using Value = std::variant<std::monostate, std::int64_t, double, std::string, Bytes>;

/// A bool is 0 or 1, and an empty optional is NULL.
template <typename Plain>
Value valueOf(const Plain& plain) {
    if constexpr (std::is_integral_v<Plain>) {
        return static_cast<std::int64_t>(plain);
    } else if constexpr (requires { plain.has_value(); }) {
        return plain ? valueOf(*plain) : Value();
    } else {
        return plain;
    }
}

inline Value unlessEmpty(const std::string& text) {
    return text.empty() ? Value() : text;
}

/// "(?, ?, ?)"
std::string placeholders(std::size_t count);

/// NULL reads as 0, or as empty text.
struct Row {
    std::vector<Value> values;

    bool isNull(std::size_t column) const { return values.at(column).index() == 0; }
    std::int64_t int64(std::size_t column) const { return get<std::int64_t>(column); }
    int integer(std::size_t column) const { return static_cast<int>(int64(column)); }
    bool flag(std::size_t column) const { return int64(column) != 0; }
    double real(std::size_t column) const { return get<double>(column); }
    std::string text(std::size_t column) const { return get<std::string>(column); }

    template <typename Integer = int>
    std::optional<Integer> optional(std::size_t column) const {
        return isNull(column) ? std::nullopt : std::optional(static_cast<Integer>(int64(column)));
    }

private:
    template <typename Plain>
    Plain get(std::size_t column) const {
        const Plain* plain = std::get_if<Plain>(&values.at(column));
        return plain != nullptr ? *plain : Plain();
    }
};

/// For one thread at a time. Its calls throw a std::runtime_error, which attempt() catches. A statement outside a
/// transaction may be run twice.
class Connection {
public:
    using RowTaker = std::function<void(Row)>;
    enum class Access { Read, Write };

    Connection() = default;
    virtual ~Connection() = default;
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    /// For messages.
    virtual std::string name() const = 0;
    /// Gives how many rows changed.
    virtual int execute(const std::string& text, std::span<const Value> values, const RowTaker& take) = 0;
    virtual void begin(Access access) = 0;
    virtual void commit() = 0;
    virtual void rollBack() noexcept = 0;

    std::vector<Row> queryWith(const std::string& text, std::span<const Value> values);

    template <typename... Plain>
    std::vector<Row> query(const std::string& text, const Plain&... values) {
        return queryWith(text, std::array<Value, sizeof...(Plain)>{valueOf(values)...});
    }

    template <typename... Plain>
    std::optional<Row> find(const std::string& text, const Plain&... values) {
        std::vector<Row> rows = query(text, values...);
        return rows.empty() ? std::nullopt : std::optional(std::move(rows.front()));
    }

    /// Gives how many rows changed.
    template <typename... Plain>
    int run(const std::string& text, const Plain&... values) {
        return execute(text, std::array<Value, sizeof...(Plain)>{valueOf(values)...}, [](const Row&) {});
    }

    /// Of a query that gives one number.
    template <typename... Plain>
    std::int64_t number(const std::string& text, const Plain&... values) {
        return query(text, values...).at(0).int64(0);
    }

    /// Turns an exception into "cannot VERB NAME: cause".
    template <typename Body>
    auto attempt(std::string_view verb, const Body& body) -> decltype(body());

    bool inLongJob = false;
    /// For a stop, and any thread may set it. No call then waits for the network past that time, nor long for a lock.
    std::atomic<Time> giveUpAt = Time::max();
};

Error cannot(std::string_view verb, const std::string& what, const std::exception& cause);

template <typename Body>
auto attempt(std::string_view verb, const std::string& what, const Body& body) -> decltype(body()) {
    try {
        return body();
    } catch (const std::runtime_error& error) {
        return tl::make_unexpected(cannot(verb, what, error));
    }
}

template <typename Body>
auto Connection::attempt(std::string_view verb, const Body& body) -> decltype(body()) {
    return sql::attempt(verb, name(), body);
}

/// Rolls back unless committed.
template <Connection::Access access>
class Transaction {
public:
    explicit Transaction(Connection& database) : m_database(&database) { database.begin(access); }
    ~Transaction() { m_database->rollBack(); }
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit() { m_database->commit(); }

private:
    Connection* m_database;
};

/// All of its queries see the same moment.
using Reading = Transaction<Connection::Access::Read>;

/// Writers take turns, however many servers share the database. So none acts on a stale rating, and a new row's id can
/// be the highest plus one, which also keeps ids in the order in which readers see them.
using Writing = Transaction<Connection::Access::Write>;

/// While it lives, a statement may take minutes.
class LongJob {
public:
    explicit LongJob(Connection& database) : m_database(&database), m_before(std::exchange(database.inLongJob, true)) {}
    ~LongJob() { m_database->inLongJob = m_before; }
    LongJob(const LongJob&) = delete;
    LongJob& operator=(const LongJob&) = delete;

private:
    Connection* m_database;
    bool m_before;
};

} // namespace mazerace::storage::sql
