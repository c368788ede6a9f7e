// A TCP connection on loopback, for requests that an HTTP client would not make.
#pragma once

#include <asio/ip/tcp.hpp>

#include <sstream>

namespace mazerace::test {

class RawClient {
public:
    RawClient(std::uint16_t port, std::string_view firstBytes) {
        m_stream.expires_after(std::chrono::seconds(60)); // Only a failing test waits this long.
        m_stream.connect(asio::ip::tcp::endpoint(asio::ip::address_v4::loopback(), port));
        m_stream << firstBytes << std::flush;
    }

    static RawClient get(std::uint16_t port, const std::string& path) {
        return {port, "GET " + path + " HTTP/1.1\r\n\r\n"};
    }

    /// Until the server ends the connection.
    std::string readAll() {
        std::ostringstream all;
        all << m_stream.rdbuf();
        return m_stream.error() == asio::error::timed_out ? "the server never hung up" : all.str();
    }

    /// False if the connection ends first.
    bool readUntil(std::string_view text) {
        for (std::string line; std::getline(m_stream, line);) {
            if (line.find(text) != std::string::npos) {
                return true;
            }
        }
        return false;
    }

private:
    asio::ip::tcp::iostream m_stream;
};

} // namespace mazerace::test
