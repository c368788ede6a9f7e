#include "common/io/sockets/SourceAddress.hpp"

#include "common/io/sockets/Endpoints.hpp"

namespace mazerace::io {

std::optional<IpAddress> sourceAddressFor(const IpAddress& destination) {
    constexpr std::uint16_t anyPort = 9;
    try {
        asio::io_context context;
        asio::ip::udp::socket socket(context);
        socket.connect({toAsio(destination), anyPort});
        return toAddress(socket.local_endpoint()).ip;
    } catch (const asio::system_error&) {
        return std::nullopt;
    }
}

} // namespace mazerace::io
