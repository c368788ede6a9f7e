// What a program needs in order to run unattended, whatever has become of its output and even as process 1.
#pragma once

#include "common/base/Time.hpp"

#include <functional>
#include <string_view>
#include <vector>

namespace mazerace::io {

/// The first call of every program. On Windows it gives it what it has elsewhere: standard streams that carry bytes and
/// UTF-8, sleeps that end on time, and SIGTERM when its console is closed or its user logs off.
void prepareProcess();

/// From now on a closed pipe or a file size limit is a failed write rather than the end of the process, and no file
/// that is opened can take the place of a standard stream that was closed.
void outliveOutput();

/// From now on SIGHUP does nothing, as under nohup.
void ignoreHangUp();

/// Those that ask a server to read its settings again: SIGHUP, where there is one.
std::vector<int> reloadSignals();

/// The signals that ask a program to stop: SIGINT, SIGTERM, and SIGHUP unless it is being ignored.
std::vector<int> stopSignals();

/// From now on a large block goes back to the system when it is freed. Otherwise glibc lets each thread keep twice
/// the largest that it ever used, such as a picture. Small blocks are freed in the way that suits cold caches.
void tuneAllocator();

/// Makes SIGINT and SIGTERM exit 0 on the spot, until an event loop takes them over. Process 1 would ignore them.
void exitOnSignals();

/// Exits with the status if the process is still there by then, whatever its threads are waiting for.
void exitWithin(Duration time, int status);

/// When process 1 exits, all the others in its container are killed. So as process 1 this waits for them to end first.
void awaitOtherProcesses(Duration patience);

/// Waits for as long as the reader takes, but holds no lock that would keep the process from exiting.
void writeToStandardError(std::string_view text);

/// Writes as much as needs no waiting, after calling `before` if that is any. Gives how much is dealt with.
/// Windows cannot tell, and waits.
std::size_t offerToStandardError(std::string_view text, const std::function<void()>& before);

} // namespace mazerace::io
