#include "server/storage/SqliteConnection.hpp"

namespace mazerace::storage {
namespace {

constexpr int busyMilliseconds = 2000;
constexpr int hurriedMilliseconds = 200;

struct Binder {
    SQLite::Statement& statement;
    int index = 0;

    void operator()(std::monostate /*null*/) { statement.bind(++index); }
    void operator()(const Bytes& blob) { statement.bind(++index, asText(blob).data(), static_cast<int>(blob.size())); }
    void operator()(const auto& plain) { statement.bind(++index, plain); }
};

sql::Value valueIn(const SQLite::Column& column) {
    if (column.isInteger()) {
        return column.getInt64();
    }
    if (column.isFloat()) {
        return column.getDouble();
    }
    return column.isNull() ? sql::Value() : column.getString();
}

} // namespace

SqliteConnection::SqliteConnection(const std::filesystem::path& file, int flags)
    : m_database(file.string(), flags, busyMilliseconds) {}

int SqliteConnection::execute(const std::string& text, std::span<const sql::Value> values, const RowTaker& take) {
    SQLite::Statement statement(m_database, text);
    Binder binder{statement};
    for (const sql::Value& value : values) {
        std::visit(binder, value);
    }
    while (statement.executeStep()) {
        sql::Row row;
        row.values.reserve(static_cast<std::size_t>(statement.getColumnCount()));
        for (int column = 0; column < statement.getColumnCount(); ++column) {
            row.values.push_back(valueIn(statement.getColumn(column)));
        }
        take(std::move(row));
    }
    return m_database.getChanges();
}

void SqliteConnection::begin(Access access) {
    m_database.setBusyTimeout(giveUpAt.load() < Time::max() ? hurriedMilliseconds : busyMilliseconds);
    // A writer takes its lock at once, so that it waits its turn rather than fail half way.
    m_database.exec(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

} // namespace mazerace::storage
