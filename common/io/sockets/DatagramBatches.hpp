// Datagrams with their local addresses: many in one system call on Linux, and one in each on Windows. Elsewhere these
// say that they cannot, and UdpSocket makes a plain call for each datagram.
#pragma once

#include "common/base/Datagram.hpp"
#include "common/base/Time.hpp"

#include <functional>

namespace mazerace::io::batches {

constexpr std::size_t mostDatagrams = 32;
constexpr std::size_t mostBytes = 1200;

/// `waited` is how long it lay in the socket, or zero if that is not known.
using Receiver = std::function<void(const Address& from, ByteView bytes, Duration waited)>;

using Previewer = std::function<void(ByteView bytes)>;

/// Reads up to mostDatagrams, shows them all to the previewer if there is one, and then passes on those that are not
/// too long. Gives how many it read, or nothing if it cannot. The receiver may close the socket.
std::optional<std::size_t> receive(int socket, const Previewer& previewer, const Receiver& receiver);

/// Gives how many the system refused, or nothing if it cannot.
std::optional<std::size_t> send(int socket, bool socketIsV4, std::span<const Datagram> datagrams);

/// From now on receive() fills in Address::local.
void reportLocalAddresses(int socket);

/// Has the system note when each datagram arrives.
void stampArrivals(int socket);

/// How many found the socket's buffer full. It wraps round, and is 0 where the system does not say.
std::uint32_t overflowCount(int socket);

} // namespace mazerace::io::batches
