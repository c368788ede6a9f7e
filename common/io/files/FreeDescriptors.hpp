#pragma once

namespace mazerace::io {

/// How many more files and sockets this process could open now. It stops counting at `atMost`.
int countFreeDescriptors(int atMost);

} // namespace mazerace::io
