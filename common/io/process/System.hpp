// What a program learns from the machine that it runs on: the time, entropy, its environment and its folders.
// Programs ask here and pass the answers down, so that the code below them stays repeatable.
#pragma once

#include "common/base/Hash.hpp"
#include "common/base/Result.hpp"
#include "common/base/Time.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace mazerace::io {

Time now();

/// How long the calling thread has had a core.
Duration threadCpuTime();

/// Neither a datagram nor a signal cuts it short.
void sleepUntil(Time deadline);

/// Seconds since 1970, for dates. It can jump, so nothing is timed by it.
std::int64_t unixTime();

/// Secret random bytes from the operating system, to key a Random with.
Digest entropy();

/// Without the line ending that an env file from Windows leaves. An empty variable counts as unset.
std::optional<std::string> environment(const char* name);
std::vector<std::string> environmentNames();

/// Mazerace's folder under XDG_DATA_HOME, or else under ~/.local/share. It may not exist yet.
Result<std::filesystem::path> dataHome();

/// Mazerace's folder under XDG_CONFIG_HOME, or else under ~/.config. It may not exist yet.
Result<std::filesystem::path> configHome();

/// The running program's own file; empty if the system will not say.
std::filesystem::path executablePath();

/// Allows this process as many sockets as it may have. The usual limit of 1,024 is too few for a load test.
void raiseOpenFileLimit();

/// From now on the calling thread gets about a tenth of a core that it has to share. Only on Linux.
void lowerThreadPriority();

/// The login name, or "player" for a user who has none.
std::string userName();

} // namespace mazerace::io
