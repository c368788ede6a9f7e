#include "common/protocol/ServerQuery.hpp"

#include "common/base/Text.hpp"
#include "common/protocol/Limits.hpp"
#include "common/protocol/detail/CodecSupport.hpp"

namespace mazerace::protocol {
namespace {

using namespace detail;

// First bytes that the transport does not use.
constexpr std::uint8_t queryTag = 0x10;
constexpr std::uint8_t infoTag = 0x11;

static_assert(4 * maxServerNameCharacters + 42 <= queryBytes, "an answer must not be longer than its query");

Bytes tagged(std::uint8_t tag, const google::protobuf::MessageLite& message) {
    Bytes bytes = serialise(message);
    bytes.insert(bytes.begin(), tag);
    return bytes;
}

} // namespace

Bytes encodeQuery(std::uint64_t nonce) {
    wire::Query out;
    out.set_nonce(nonce);
    out.set_padding(std::string(queryBytes, '\0'));
    return tagged(queryTag, out);
}

std::optional<std::uint64_t> decodeQuery(ByteView datagram) {
    if (datagram.size() < queryBytes || datagram[0] != queryTag) {
        return std::nullopt;
    }
    wire::Query in;
    LimitChecker check;
    check.parse(in, datagram.subspan(1));
    return check.passed() ? std::optional(in.nonce()) : std::nullopt;
}

Bytes encode(const ServerInfo& info) {
    wire::ServerInfo out;
    out.set_nonce(info.nonce);
    out.set_instance(info.instance);
    out.set_name(cleanText(info.name, maxServerNameCharacters));
    out.set_players(natural(info.players));
    out.set_needs_password(info.needsPassword);
    out.set_waited_microseconds(static_cast<std::uint32_t>(std::min(info.waited, longestQueryWait).count()));
    out.set_hosted(info.hosted);
    return tagged(infoTag, out);
}

std::optional<ServerInfo> decodeServerInfo(ByteView datagram) {
    if (datagram.empty() || datagram[0] != infoTag) {
        return std::nullopt;
    }
    wire::ServerInfo in;
    LimitChecker check;
    check.parse(in, datagram.subspan(1));
    const ServerInfo info{in.nonce(),
                          in.instance(),
                          cleanText(in.name(), maxServerNameCharacters),
                          check.upTo(in.players(), maxCount, "number of players"),
                          in.needs_password(),
                          std::min(Duration(in.waited_microseconds()), longestQueryWait),
                          in.hosted()};
    return check.passed() ? std::optional(info) : std::nullopt;
}

} // namespace mazerace::protocol
