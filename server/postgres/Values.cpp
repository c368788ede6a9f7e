#include "server/postgres/Values.hpp"

#include "common/base/Text.hpp"

#include <bit>

namespace mazerace::postgres {
namespace {

// From PostgreSQL's table pg_type, where they never change.
constexpr Oid noType = 0;
constexpr Oid byteaType = 17;
constexpr Oid int8Type = 20;
constexpr Oid int4Type = 23;
constexpr Oid textType = 25;
constexpr Oid float8Type = 701;

using Typed = std::pair<Oid, std::string>;

std::string bigEndian(std::uint64_t number) {
    std::string bytes;
    for (unsigned shift = 64; shift > 0; shift -= 8) {
        bytes += static_cast<char>(number >> (shift - 8));
    }
    return bytes;
}

struct Encoder {
    Typed operator()(std::monostate /*null*/) const { return {noType, ""}; }
    Typed operator()(std::int64_t number) const { return {int8Type, bigEndian(static_cast<std::uint64_t>(number))}; }
    Typed operator()(double number) const { return {float8Type, bigEndian(std::bit_cast<std::uint64_t>(number))}; }
    Typed operator()(const Bytes& blob) const { return {byteaType, std::string(asText(blob))}; }

    /// PostgreSQL refuses a NUL or a broken character, and one result that it refused would hold up all the rest.
    Typed operator()(std::string_view text) const {
        std::string sound;
        while (!text.empty()) {
            const char32_t character = takeCharacter(text);
            sound += utf8Of(character == 0 || character == brokenCharacter ? U'\ufffd' : character);
        }
        return {textType, sound};
    }
};

storage::sql::Value decoded(Oid type, std::string_view content) {
    if (type != int4Type && type != int8Type && type != float8Type) {
        return std::string(content);
    }
    std::uint64_t bits = 0;
    for (const std::uint8_t byte : asBytes(content)) {
        bits = bits << 8U | byte;
    }
    if (type == float8Type) {
        return std::bit_cast<double>(bits);
    }
    return type == int4Type ? std::int64_t{static_cast<std::int32_t>(bits)} : static_cast<std::int64_t>(bits);
}

} // namespace

Parameters::Parameters(std::span<const storage::sql::Value> values) {
    for (const storage::sql::Value& value : values) {
        auto [type, content] = std::visit(Encoder(), value);
        m_types.push_back(type);
        m_contents.push_back(std::move(content));
    }
}

std::size_t Parameters::bytes() const {
    std::size_t total = 0;
    for (const std::string& content : m_contents) {
        total += content.size();
    }
    return total;
}

int Parameters::send(PGconn* handle, const std::string& text) const {
    constexpr int binary = 1;
    std::vector<const char*> starts;
    std::vector<int> sizes;
    for (std::size_t index = 0; index < m_types.size(); ++index) {
        starts.push_back(m_types[index] == noType ? nullptr : m_contents[index].data());
        sizes.push_back(static_cast<int>(m_contents[index].size()));
    }
    const std::vector<int> formats(m_types.size(), binary);
    return PQsendQueryParams(handle, text.c_str(), static_cast<int>(m_types.size()), m_types.data(), starts.data(),
                             sizes.data(), formats.data(), binary);
}

storage::sql::Row rowOf(const PGresult& answer, int row) {
    storage::sql::Row found;
    for (int column = 0; column < PQnfields(&answer); ++column) {
        const std::string_view content(PQgetvalue(&answer, row, column),
                                       static_cast<std::size_t>(PQgetlength(&answer, row, column)));
        found.values.push_back(PQgetisnull(&answer, row, column) != 0 ? storage::sql::Value()
                                                                      : decoded(PQftype(&answer, column), content));
    }
    return found;
}

} // namespace mazerace::postgres
