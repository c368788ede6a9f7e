// TOML as the player's settings and the server's config share it: keys in either letter case, an optional version, and
// faults that never quote a value, since it may be a secret.
#pragma once

#include "common/io/files/TomlFault.hpp"

#include <toml++/toml.h>

#include <functional>
#include <optional>

namespace mazerace::io {

/// Its user takes the keys that it knows out of the document. What remains is unknown.
class TomlReader {
public:
    /// The text comes from decodeText(). Limit its size or its dots, since toml++ recurses through dotted keys without
    /// a limit. After a fault of syntax, version or nesting, the document is empty.
    TomlReader(std::string_view text, int version);

    /// Calls `use` if the table has the key, and removes it.
    void take(toml::table& table, std::string_view key, const std::function<void(toml::node&)>& use);

    /// The fault on the earliest line is kept.
    void fail(const toml::node& node, std::string cause);

    toml::table& rest() { return m_rest; }
    const std::optional<TomlFault>& fault() const { return m_fault; }

private:
    void checkVersion(int version);
    void checkDepth();

    toml::table m_rest;
    std::optional<TomlFault> m_fault;
};

/// The spelling by which keys are compared.
std::string plainTomlKey(std::string_view written);

std::string formatToml(const toml::node& node);

} // namespace mazerace::io
