#include "server/storage/Sql.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mazerace::storage::sql {

std::string placeholders(std::size_t count) {
    return fmt::format("({})", fmt::join(std::string(count, '?'), ", "));
}

std::vector<Row> Connection::queryWith(const std::string& text, std::span<const Value> values) {
    std::vector<Row> rows;
    execute(text, values, [&](Row row) { rows.push_back(std::move(row)); });
    return rows;
}

Error cannot(std::string_view verb, const std::string& what, const std::exception& cause) {
    return {fmt::format("cannot {} {}: {}", verb, what, cause.what())};
}

} // namespace mazerace::storage::sql
