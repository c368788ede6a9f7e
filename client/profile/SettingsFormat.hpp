// The text of settings.toml. Every key is optional, and the letter case of keys does not matter.
#pragma once

#include "client/profile/Settings.hpp"
#include "common/io/files/TomlFault.hpp"

#include <string_view>

namespace mazerace::client {

/// This also bounds how deeply dotted keys can make the parser recurse.
constexpr std::size_t maxSettingsBytes = 16 * 1024;

/// What the text leaves out is taken from `defaults`.
tl::expected<Settings, io::TomlFault> parseSettings(std::string_view text, const Settings& defaults);

/// Carries over the unknown keys of the old text, but not its comments.
tl::expected<std::string, io::TomlFault> formatSettings(const Settings& settings, std::string_view oldText);

} // namespace mazerace::client
