// What the files that speak SQL share. Text only ever reaches a statement as a bound parameter.
#pragma once

#include "common/base/Result.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include <optional>

namespace mazerace::storage::sql {

template <typename Value>
void bindAt(SQLite::Statement& statement, int index, const Value& value) {
    if constexpr (std::is_same_v<Value, bool>) {
        statement.bind(index, value ? 1 : 0);
    } else if constexpr (requires { value.has_value(); }) {
        value ? statement.bind(index, *value) : statement.bind(index);
    } else {
        statement.bind(index, value);
    }
}

/// Ready to step through. An empty optional is NULL.
template <typename... ComponentValues>
SQLite::Statement query(const SQLite::Database& database, const std::string& text, const ComponentValues&... values) {
    SQLite::Statement statement(database, text);
    [[maybe_unused]] int index = 0;
    (bindAt(statement, ++index, values), ...);
    return statement;
}

/// Gives how many rows changed.
template <typename... ComponentValues>
int run(SQLite::Database& database, const std::string& text, const ComponentValues&... values) {
    return query(database, text, values...).exec();
}

inline std::optional<int> optionalInt(const SQLite::Column& column) {
    return column.isNull() ? std::nullopt : std::optional(column.getInt());
}

inline std::optional<std::int64_t> optionalInt64(const SQLite::Column& column) {
    return column.isNull() ? std::nullopt : std::optional(column.getInt64());
}

inline std::optional<std::string> unlessEmpty(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

/// Takes the write lock at once, so that it waits its turn rather than fail half way. Rolls back unless committed.
class Writing {
public:
    explicit Writing(SQLite::Database& database) : m_database(&database) { database.exec("BEGIN IMMEDIATE"); }
    ~Writing() { m_database->tryExec("ROLLBACK"); }
    Writing(const Writing&) = delete;
    Writing& operator=(const Writing&) = delete;

    void commit() { m_database->exec("COMMIT"); }

private:
    SQLite::Database* m_database;
};

/// Turns SQLite's exceptions into an error that names the file.
template <typename Body>
auto attempt(std::string_view verb, const std::string& file, const Body& body) -> decltype(body()) {
    try {
        return body();
    } catch (const SQLite::Exception& error) {
        return failure(fmt::format("cannot {} {}: {}", verb, file, error.what()));
    }
}

} // namespace mazerace::storage::sql
