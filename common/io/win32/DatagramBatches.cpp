#include "common/io/sockets/DatagramBatches.hpp"

#include "common/io/sockets/Endpoints.hpp"

#include <mswsock.h>

#include <array>
#include <cstring>

namespace mazerace::io::batches {
namespace {

using asio::ip::udp;

constexpr std::size_t v4Offset = 12; ///< In a mapped address.

/// One control message, with the padding that Windows gives it.
template <typename Info>
struct Control {
    WSACMSGHDR header;
    Info info;
};

/// Null if the socket's provider lacks it.
LPFN_WSARECVMSG receiveFunction(SOCKET socket) {
    GUID name = WSAID_WSARECVMSG;
    LPFN_WSARECVMSG function = nullptr;
    DWORD size = 0;
    ::WSAIoctl(socket, SIO_GET_EXTENSION_FUNCTION_POINTER, &name, sizeof name, static_cast<void*>(&function),
               sizeof function, &size, nullptr, nullptr);
    return function;
}

/// Where the datagram was sent. Nothing can be sent from a broadcast or multicast address.
IpAddress localAddressOf(WSAMSG& message) {
    IpAddress local{};
    WSACMSGHDR* control = (message.dwFlags & (MSG_BCAST | MSG_MCAST)) == 0 ? WSA_CMSG_FIRSTHDR(&message) : nullptr;
    for (; control != nullptr; control = WSA_CMSG_NXTHDR(&message, control)) {
        if (control->cmsg_level == IPPROTO_IP && control->cmsg_type == IP_PKTINFO) {
            local = ipV4(0, 0, 0, 0);
            std::memcpy(&local[v4Offset], WSA_CMSG_DATA(control), sizeof(IN_ADDR));
        } else if (control->cmsg_level == IPPROTO_IPV6 && control->cmsg_type == IPV6_PKTINFO) {
            std::memcpy(local.data(), WSA_CMSG_DATA(control), sizeof(IN6_ADDR));
        }
    }
    return local;
}

template <typename Info>
WSABUF sourceControl(Control<Info>& control, int level, int type, ByteView ip) {
    control = {{WSA_CMSG_LEN(sizeof(Info)), level, type}, {}};
    std::memcpy(&control.info, ip.data(), ip.size());
    return {sizeof control, reinterpret_cast<char*>(&control)};
}

bool sendFrom(SOCKET socket, const IpAddress& local, udp::endpoint to, ByteView bytes) {
    WSABUF place{static_cast<ULONG>(bytes.size()), const_cast<char*>(reinterpret_cast<const char*>(bytes.data()))};
    WSAMSG message{to.data(), static_cast<INT>(to.size()), &place, 1};
    Control<IN_PKTINFO> v4{};
    Control<IN6_PKTINFO> v6{};
    if (isV4(local)) {
        message.Control = sourceControl(v4, IPPROTO_IP, IP_PKTINFO, ByteView(local).subspan(v4Offset));
    } else if (local != IpAddress{}) {
        message.Control = sourceControl(v6, IPPROTO_IPV6, IPV6_PKTINFO, local);
    }
    DWORD sent = 0;
    return ::WSASendMsg(socket, &message, 0, &sent, nullptr, nullptr) == 0;
}

} // namespace

std::optional<std::size_t> receive(int socket, const Previewer& /*previewer*/, const Receiver& receiver) {
    static const LPFN_WSARECVMSG receiveMessage = receiveFunction(static_cast<SOCKET>(socket));
    if (receiveMessage == nullptr) {
        return std::nullopt;
    }
    std::size_t count = 0;
    for (; count < mostDatagrams; ++count) {
        std::array<std::uint8_t, mostBytes> bytes{};
        std::array<Control<IN6_PKTINFO>, 2> controls{};
        udp::endpoint from;
        WSABUF place{bytes.size(), reinterpret_cast<char*>(bytes.data())};
        WSAMSG message{from.data(),
                       static_cast<INT>(from.capacity()),
                       &place,
                       1,
                       {sizeof controls, reinterpret_cast<char*>(controls.data())}};
        if (DWORD size = 0; receiveMessage(static_cast<SOCKET>(socket), &message, &size, nullptr, nullptr) == 0) {
            Address address = toAddress(from);
            address.local = localAddressOf(message);
            receiver(address, ByteView(bytes).first(size), {});
        } else if (::WSAGetLastError() == WSAEWOULDBLOCK) { // Any other error is about one datagram.
            break;
        }
    }
    return count;
}

std::optional<std::size_t> send(int socket, bool socketIsV4, std::span<const Datagram> datagrams) {
    std::size_t refused = 0;
    for (const auto& [address, bytes] : datagrams) {
        const udp::endpoint to = endpointOf(address, socketIsV4 ? udp::v4() : udp::v6());
        // The source may have been taken off the machine, and another is worth a try.
        const bool sent = sendFrom(static_cast<SOCKET>(socket), address.local, to, bytes) ||
                          (address.local != IpAddress{} && sendFrom(static_cast<SOCKET>(socket), {}, to, bytes));
        refused += sent ? 0 : 1;
    }
    return refused;
}

void reportLocalAddresses(int socket) {
    const DWORD on = 1;
    const auto* value = reinterpret_cast<const char*>(&on);
    ::setsockopt(static_cast<SOCKET>(socket), IPPROTO_IP, IP_PKTINFO, value, sizeof on);
    ::setsockopt(static_cast<SOCKET>(socket), IPPROTO_IPV6, IPV6_PKTINFO, value,
                 sizeof on); // An IPv4 socket refuses it.
}

// Windows tells neither.
void stampArrivals(int /*socket*/) {}

std::uint32_t overflowCount(int /*socket*/) {
    return 0;
}

} // namespace mazerace::io::batches
