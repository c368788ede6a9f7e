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

/// Mazerace's folder under XDG_DATA_HOME or ~/.local/share, or on Windows under APPDATA. It may not exist yet.
Result<std::filesystem::path> dataHome();

/// Mazerace's folder under XDG_CONFIG_HOME or ~/.config. On Windows it is dataHome(). It may not exist yet.
Result<std::filesystem::path> configHome();

/// Where the files that came with the program are: ../share from its own folder, or on Windows ./share.
std::filesystem::path shareFolder();

/// Allows this process as many sockets as it may have. The usual limit of 1,024 is too few for a load test.
void raiseOpenFileLimit();

/// From now on the calling thread gives way to others: on Linux, it gets about a tenth of a core that it shares.
void lowerThreadPriority();

/// The login name, or "player" for a user who has none.
std::string userName();

/// For an error: "user id 1000", which in a container is what one needs in order to mend the owner of a volume.
std::string describeUser();

} // namespace mazerace::io
