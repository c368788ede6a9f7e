// What each system's sockets do in their own way, and Asio does not hide. A socket here is the system's number for it.
#pragma once

#include "common/base/Address.hpp"
#include "common/base/Time.hpp"

#include <string>
#include <string_view>
#include <system_error>

namespace mazerace::io {

/// Call these before binding. No other program can then share the port, and a TCP server can start again while its old
/// connections linger. A UDP socket hears nothing of an ICMP error, which is about one peer only.
void prepareTcpListener(int socket);
void prepareUdpSocket(int socket);

/// So that a peer who has stopped reading is soon noticed, and holds little of the system's memory.
void limitSendBuffer(int socket, int bytes);

/// Why a UDP or TCP socket could not have this address, in words for a host.
std::string whyNotBound(const std::error_code& error, const Address& local);

/// All zeros if the peer has already gone.
IpAddress peerOf(int socket);

/// Until there is something to read, or with `alsoToWrite` room to write. False if the time ran out first.
bool waitForSocket(int socket, bool alsoToWrite, Duration patience);

/// Sends as much as needs no waiting, and ends the connection. Its owner then sees an error, and closes the socket.
void sendAndShutDown(int socket, std::string_view bytes);

} // namespace mazerace::io
