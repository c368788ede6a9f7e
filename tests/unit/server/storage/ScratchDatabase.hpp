// A database that lasts as long as one test. It is SQLite's file, unless MAZERACE_TEST_POSTGRESQL has a URL with a
// query: then it is a schema of that database. tests/system/test_postgresql.py runs these tests again that way.
#pragma once

#include "server/postgres/Connection.hpp"
#include "server/postgres/SharedDatabase.hpp"
#include "tests/support/ScratchFolder.hpp"

namespace mazerace::test {

class ScratchDatabase : public ScratchFolder {
public:
    ScratchDatabase() {
        if (const std::optional<std::string> url = io::environment("MAZERACE_TEST_POSTGRESQL")) {
            const std::string schema = "test_" + toHex(io::entropy()).substr(0, 16);
            postgres::Connection(*url).script("CREATE SCHEMA " + schema);
            m_url = *url + "&options=-csearch_path%3D" + schema;
        }
    }

    Result<storage::Database> tryToOpen(std::span<const std::string_view> steps = storage::migrations()) const {
        return m_url.empty() ? storage::Database::open(path(), steps) : postgres::open(path(), m_url, steps);
    }

    /// Each is a connection of its own.
    storage::Database open() const {
        return tryToOpen().or_else([](const Error& error) { throw std::runtime_error(error.message); }).value();
    }

private:
    std::string m_url;
};

} // namespace mazerace::test
