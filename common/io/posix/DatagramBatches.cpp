#include "common/io/sockets/DatagramBatches.hpp"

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

/// An IPv4 datagram on an IPv6 socket comes with all three.
struct alignas(cmsghdr) ControlBuffer {
    std::array<std::uint8_t,
               CMSG_SPACE(sizeof(timeval)) + CMSG_SPACE(sizeof(in6_pktinfo)) + CMSG_SPACE(sizeof(in_pktinfo))>
        bytes;
};

template <typename Value>
std::optional<Value> readControl(msghdr& header, int level, int type) {
    for (cmsghdr* control = CMSG_FIRSTHDR(&header); control != nullptr; control = CMSG_NXTHDR(&header, control)) {
        if (control->cmsg_level == level && control->cmsg_type == type) {
            Value value{};
            std::memcpy(&value, CMSG_DATA(control), sizeof(value));
            return value;
        }
    }
    return std::nullopt;
}

template <typename Value>
void writeControl(msghdr& header, int level, int type, const Value& value) {
    header.msg_controllen = CMSG_SPACE(sizeof(value));
    auto* control = static_cast<cmsghdr*>(header.msg_control);
    control->cmsg_len = CMSG_LEN(sizeof(value));
    control->cmsg_level = level;
    control->cmsg_type = type;
    std::memcpy(CMSG_DATA(control), &value, sizeof(value));
}

/// Never a broadcast or multicast address, since nothing can be sent from one. For IPv4, ipi_spec_dst then holds the
/// unicast address that faces the sender.
IpAddress localAddressOf(msghdr& header) {
    IpAddress local{};
    if (const auto v4 = readControl<in_pktinfo>(header, IPPROTO_IP, IP_PKTINFO)) {
        local = ipV4(0, 0, 0, 0);
        std::memcpy(&local[v4Offset], &v4->ipi_spec_dst, sizeof(in_addr));
    } else if (const auto v6 = readControl<in6_pktinfo>(header, IPPROTO_IPV6, IPV6_PKTINFO);
               v6 && !IN6_IS_ADDR_MULTICAST(&v6->ipi6_addr)) {
        std::memcpy(local.data(), &v6->ipi6_addr, sizeof(in6_addr));
    }
    return local;
}

/// It names no interface, so the routes still choose the way out.
void setSource(msghdr& header, const IpAddress& local) {
    if (isV4(local)) {
        in_pktinfo info{};
        std::memcpy(&info.ipi_spec_dst, &local[v4Offset], sizeof(in_addr));
        writeControl(header, IPPROTO_IP, IP_PKTINFO, info);
    } else if (local != IpAddress{}) {
        in6_pktinfo info{};
        std::memcpy(&info.ipi6_addr, local.data(), sizeof(in6_addr));
        writeControl(header, IPPROTO_IPV6, IPV6_PKTINFO, info);
    } else {
        header.msg_controllen = 0;
    }
}

/// For a datagram that was just refused. Its source may have been taken off the machine, and another is worth a try.
bool resendFromAnySource(int socket, msghdr header) {
    const bool hadSource = std::exchange(header.msg_controllen, 0) > 0;
    return hadSource && (errno == EINVAL || errno == ENETUNREACH) && ::sendmsg(socket, &header, MSG_DONTWAIT) >= 0;
}

Address addressOf(const Endpoint& endpoint, const IpAddress& local) {
    Address address{.ip = ipV4(0, 0, 0, 0), .port = ntohs(endpoint.v4.sin_port), .local = local};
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
Duration ageOf(msghdr& header, std::chrono::system_clock::time_point readAt) {
    constexpr Duration longestCredible = 1s;
    const auto stamp = readControl<timeval>(header, SOL_SOCKET, SCM_TIMESTAMP);
    if (!stamp) {
        return {};
    }
    const Duration age = std::chrono::duration_cast<Duration>(readAt.time_since_epoch()) -
                         std::chrono::seconds(stamp->tv_sec) - Duration(stamp->tv_usec);
    return age > 0s && age < longestCredible ? age : Duration{};
}

} // namespace

std::optional<std::size_t> receive(int socket, const Previewer& previewer, const Receiver& receiver) {
    struct Slot {
        Endpoint from;
        iovec place;
        ControlBuffer control;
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
        header.msg_control = &slot.control;
        header.msg_controllen = sizeof(slot.control);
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
        if (msghdr& header = headers[index].msg_hdr; (header.msg_flags & MSG_TRUNC) == 0) {
            receiver(addressOf(slots[index].from, localAddressOf(header)),
                     ByteView(slots[index].bytes).first(headers[index].msg_len), ageOf(header, readAt));
        }
    }
    return count;
}

std::optional<std::size_t> send(int socket, bool socketIsV4, std::span<const Datagram> datagrams) {
    std::array<Endpoint, mostDatagrams> endpoints{};
    std::array<iovec, mostDatagrams> places{};
    std::array<ControlBuffer, mostDatagrams> controls{};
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
            header.msg_control = &controls[index];
            setSource(header, datagram.address.local);
        }
        // It stops at a datagram that it refuses, and reports an error only if that was the first.
        const int sent = ::sendmmsg(socket, headers.data(), static_cast<unsigned>(count), MSG_DONTWAIT);
        if (sent < 0 && errno == ENOSYS) {
            return std::nullopt;
        }
        refused += sent > 0 || resendFromAnySource(socket, headers[0].msg_hdr) ? 0U : 1U;
        datagrams = datagrams.subspan(static_cast<std::size_t>(std::max(sent, 1)));
    }
    return refused;
}

void reportLocalAddresses(int socket) {
    const int on = 1;
    ::setsockopt(socket, IPPROTO_IP, IP_PKTINFO, &on, sizeof(on));
    ::setsockopt(socket, IPPROTO_IPV6, IPV6_RECVPKTINFO, &on, sizeof(on)); // An IPv4 socket refuses this one.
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

void reportLocalAddresses(int /*socket*/) {}

void stampArrivals(int /*socket*/) {}

std::uint32_t overflowCount(int /*socket*/) {
    return 0;
}

} // namespace mazerace::io::batches

#endif
