#include "common/io/Batches.hpp"

#ifdef __linux__

#include <linux/sock_diag.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

namespace mazerace::io::batches {
namespace {

constexpr std::size_t v4Offset = 12; ///< In a mapped address.

union Endpoint {
    sockaddr_in v4;
    sockaddr_in6 v6;
};

Address addressOf(const Endpoint& endpoint) {
    Address address{ipV4(0, 0, 0, 0), ntohs(endpoint.v4.sin_port)};
    if (endpoint.v4.sin_family == AF_INET) {
        std::memcpy(&address.ip[v4Offset], &endpoint.v4.sin_addr, sizeof(in_addr));
    } else {
        std::memcpy(address.ip.data(), &endpoint.v6.sin6_addr, sizeof(in6_addr));
        address.scope = endpoint.v6.sin6_scope_id;
    }
    return address;
}

/// Gives its length. An IPv6 socket takes an IPv4 address in the mapped form that Address already has.
socklen_t aimAt(Endpoint& endpoint, const Address& address, bool socketIsV4) {
    if (socketIsV4 && isV4(address.ip)) {
        endpoint.v4 = {.sin_family = AF_INET, .sin_port = htons(address.port)};
        std::memcpy(&endpoint.v4.sin_addr, &address.ip[v4Offset], sizeof(in_addr));
        return sizeof(sockaddr_in);
    }
    endpoint.v6 = {.sin6_family = AF_INET6, .sin6_port = htons(address.port), .sin6_scope_id = address.scope};
    std::memcpy(&endpoint.v6.sin6_addr, address.ip.data(), sizeof(in6_addr));
    return sizeof(sockaddr_in6);
}

/// The stamp is by the calendar's clock, which can jump, so an answer that makes no sense is not believed.
Duration ageOf(const msghdr& header, std::chrono::system_clock::time_point readAt) {
    constexpr Duration longestCredible = 1s;
    const cmsghdr* note = CMSG_FIRSTHDR(&header);
    if (note == nullptr || note->cmsg_level != SOL_SOCKET || note->cmsg_type != SCM_TIMESTAMP) {
        return {};
    }
    timeval stamp{};
    std::memcpy(&stamp, CMSG_DATA(note), sizeof(stamp));
    const Duration age = std::chrono::duration_cast<Duration>(readAt.time_since_epoch()) -
                         std::chrono::seconds(stamp.tv_sec) - Duration(stamp.tv_usec);
    return age > 0s && age < longestCredible ? age : Duration{};
}

} // namespace

std::optional<std::size_t> receive(int socket, const Previewer& previewer, const Receiver& receiver) {
    struct Slot {
        Endpoint from;
        iovec place;
        alignas(cmsghdr) std::array<std::uint8_t, CMSG_SPACE(sizeof(timeval))> notes;
        std::array<std::uint8_t, mostBytes> bytes;
    };
    std::array<Slot, mostDatagrams> slots; // Left for the system to fill.
    std::array<mmsghdr, mostDatagrams> headers{};
    for (std::size_t index = 0; index < mostDatagrams; ++index) {
        Slot& slot = slots[index];
        slot.place = {slot.bytes.data(), slot.bytes.size()};
        msghdr& header = headers[index].msg_hdr;
        header.msg_name = &slot.from;
        header.msg_namelen = sizeof(slot.from);
        header.msg_iov = &slot.place;
        header.msg_iovlen = 1;
        header.msg_control = slot.notes.data();
        header.msg_controllen = slot.notes.size();
    }
    const int count = ::recvmmsg(socket, headers.data(), mostDatagrams, MSG_DONTWAIT, nullptr);
    if (count < 0) {
        return errno == ENOSYS ? std::nullopt : std::optional<std::size_t>(0);
    }
    const auto readAt = std::chrono::system_clock::now();
    for (std::size_t index = 0; previewer && std::cmp_less(index, count); ++index) {
        previewer(ByteView(slots[index].bytes).first(headers[index].msg_len));
    }
    for (std::size_t index = 0; std::cmp_less(index, count); ++index) {
        if (const mmsghdr& header = headers[index]; (header.msg_hdr.msg_flags & MSG_TRUNC) == 0) {
            receiver(addressOf(slots[index].from), ByteView(slots[index].bytes).first(header.msg_len),
                     ageOf(header.msg_hdr, readAt));
        }
    }
    return count;
}

std::optional<std::size_t> send(int socket, bool socketIsV4, std::span<const Datagram> datagrams) {
    std::array<Endpoint, mostDatagrams> endpoints{};
    std::array<iovec, mostDatagrams> places{};
    std::array<mmsghdr, mostDatagrams> headers{};
    std::size_t refused = 0;
    while (!datagrams.empty()) {
        const std::size_t count = std::min(datagrams.size(), mostDatagrams);
        for (std::size_t index = 0; index < count; ++index) {
            const Datagram& datagram = datagrams[index];
            places[index] = {const_cast<std::uint8_t*>(datagram.bytes.data()), datagram.bytes.size()};
            msghdr& header = headers[index].msg_hdr;
            header.msg_name = &endpoints[index];
            header.msg_namelen = aimAt(endpoints[index], datagram.address, socketIsV4);
            header.msg_iov = &places[index];
            header.msg_iovlen = 1;
        }
        // It stops at a datagram that it refuses, and reports an error only if that was the first.
        const int sent = ::sendmmsg(socket, headers.data(), static_cast<unsigned>(count), MSG_DONTWAIT);
        if (sent < 0 && errno == ENOSYS) {
            return std::nullopt;
        }
        refused += sent > 0 ? 0 : 1;
        datagrams = datagrams.subspan(static_cast<std::size_t>(std::max(sent, 1)));
    }
    return refused;
}

void stampArrivals(int socket) {
    const int on = 1;
    ::setsockopt(socket, SOL_SOCKET, SO_TIMESTAMP, &on, sizeof(on));
}

std::uint32_t overflowCount(int socket) {
    std::array<std::uint32_t, SK_MEMINFO_VARS> counts{};
    socklen_t size = sizeof(counts);
    ::getsockopt(socket, SOL_SOCKET, SO_MEMINFO, counts.data(), &size);
    return counts[SK_MEMINFO_DROPS];
}

} // namespace mazerace::io::batches

#else

namespace mazerace::io::batches {

std::optional<std::size_t> receive(int /*socket*/, const Previewer& /*previewer*/, const Receiver& /*receiver*/) {
    return std::nullopt;
}

std::optional<std::size_t> send(int /*socket*/, bool /*socketIsV4*/, std::span<const Datagram> /*datagrams*/) {
    return std::nullopt;
}

void stampArrivals(int /*socket*/) {}

std::uint32_t overflowCount(int /*socket*/) {
    return 0;
}

} // namespace mazerace::io::batches

#endif
