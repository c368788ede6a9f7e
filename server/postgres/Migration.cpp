#include "server/postgres/Migration.hpp"

#include "server/storage/Schema.hpp"

#include <fmt/core.h>

#include <regex>

namespace mazerace::postgres {
namespace {

/// From SQLite's words. With the collation "C", text sorts by its bytes as it does there.
std::string translated(std::string step) {
    for (const auto& [theirs, ours] : {std::pair(R"( STRICT(, WITHOUT ROWID)?| AUTOINCREMENT)", ""),
                                       {R"(\bINTEGER\b)", "BIGINT"},
                                       {R"(\bREAL\b)", "DOUBLE PRECISION"},
                                       {R"(\bTEXT\b)", R"(TEXT COLLATE "C")"},
                                       {R"(\bBLOB\b)", "BYTEA"},
                                       // That step is older than any row in PostgreSQL.
                                       {R"(lower\(hex\(randomblob\(10\)\)\))", "NULL"}}) {
        step = std::regex_replace(step, std::regex(theirs), ours);
    }
    return step;
}

} // namespace

int versionOf(Connection& database) {
    const auto table =
        database.find("SELECT 1 FROM pg_tables WHERE tablename = 'mazerace_version' AND schemaname = current_schema()");
    return table ? static_cast<int>(database.number("SELECT max(version) FROM mazerace_version")) : 0;
}

Result<> migrate(Connection& database, std::span<const std::string_view> steps) {
    if (versionOf(database) == std::ssize(steps)) {
        return {};
    }
    if (const std::string encoding = database.query("SHOW server_encoding").at(0).text(0);
        encoding != "UTF8" && encoding != "SQL_ASCII") {
        return failure(fmt::format("{} has the encoding {}, which cannot hold every name; make one with UTF8",
                                   database.name(), encoding));
    }
    sql::Writing writing(database);
    const int found = versionOf(database); // Another server may have got there first.
    if (found > std::ssize(steps) || found < 0) {
        return failure(
            fmt::format("{} is from a newer Mazerace: its version is {}, and this one knows up to {}. It was left as "
                        "it is; update Mazerace",
                        database.name(), found, steps.size()));
    }
    database.script("CREATE TABLE IF NOT EXISTS mazerace_version (version BIGINT PRIMARY KEY)");
    for (int version = found; const std::string_view step : steps.subspan(static_cast<std::size_t>(found))) {
        database.script(translated(std::string(step)));
        database.run("INSERT INTO mazerace_version VALUES (?)", ++version);
    }
    writing.commit();
    return {};
}

std::vector<std::string> tableNames() {
    const std::regex creation(R"(CREATE TABLE (\w+))");
    std::vector<std::string> names;
    for (const std::string_view step : storage::migrations()) {
        const std::string text(step);
        names.insert(names.end(), std::sregex_token_iterator(text.begin(), text.end(), creation, 1), {});
    }
    return names;
}

} // namespace mazerace::postgres
