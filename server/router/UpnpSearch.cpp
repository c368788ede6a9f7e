// The search is not miniupnpc's, which hides who sent an answer and always waits for its whole time.
#include "server/router/UpnpSearch.hpp"

#include "common/io/process/Daemon.hpp"
#include "common/io/process/System.hpp"
#include "common/io/sockets/HostNames.hpp"
#include "common/io/sockets/NetworkInterfaces.hpp"
#include "common/io/sockets/UdpSocket.hpp"

#include <fmt/core.h>
#include <miniupnpc/miniupnpc.h>

#include <algorithm>
#include <cctype>

namespace mazerace::server {
namespace {

constexpr std::uint16_t ssdpPort = 1900;
constexpr Address ssdpGroupV4{ipV4(239, 255, 255, 250), ssdpPort};
constexpr Address ssdpGroupV6{{0xff, 0x02, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x0c}, ssdpPort};

/// A device may take a second to answer, and Wi-Fi loses multicasts.
constexpr int searches = 3;
constexpr Duration searchInterval = 400ms;

struct UpnpDevice {
    IpAddress ip{};
    std::string location;
};

bool isNeighbour(const IpAddress& ip, const IpAddress& local) {
    if (!isV4(local)) {
        return networkOf(ip) == networkOf(local);
    }
    std::uint64_t differences = 0;
    for (std::size_t byte = 12; byte < ip.size(); ++byte) {
        differences = (differences << 8U) | static_cast<std::uint8_t>(ip[byte] ^ local[byte]);
    }
    return isV4(ip) && std::ranges::any_of(io::interfaces(), [&](const io::Interface& each) {
               return each.ip == local && (differences >> (32 - std::clamp(each.prefixBits, 0, 32))) == 0;
           });
}

bool isOnDevice(std::string_view url, const IpAddress& ip) {
    std::string host = "http://" + io::toString(Address{ip});
    host.erase(host.rfind(':'));
    return (url.starts_with(host + ':') || url.starts_with(host + '/')) &&
           std::ranges::all_of(url, [](char letter) { return letter > ' ' && letter <= '~'; });
}

std::string locationIn(ByteView answer) {
    constexpr std::string_view header = "\nlocation:";
    const auto found = std::ranges::search(
        answer, header, [](std::uint8_t letter, char wanted) { return std::tolower(letter) == wanted; });
    const auto blank = [](std::uint8_t letter) { return letter <= ' '; };
    const auto start = std::find_if_not(found.end(), answer.end(), blank);
    return {start, std::find_if(start, answer.end(), blank)};
}

void sendSearch(io::UdpSocket& socket, const Address& to) {
    // A router of version 2 must answer to 1 as well, but not all do.
    for (const int version : {1, 2}) {
        const std::string text = fmt::format("M-SEARCH * HTTP/1.1\r\nHOST: {}\r\nMAN: \"ssdp:discover\"\r\nMX: 1\r\n"
                                             "ST: urn:schemas-upnp-org:device:InternetGatewayDevice:{}\r\n\r\n",
                                             io::toString(to), version);
        socket.send(to, Bytes(text.begin(), text.end()));
    }
}

/// The default gateway if it answers, or else the first neighbour that did.
std::optional<UpnpDevice> searchForDevice(const IpAddress& local, const std::stop_token& stop) {
    const std::vector<IpAddress> gateways = io::defaultGateways();
    std::optional<UpnpDevice> found;
    io::EventLoop loop;
    const std::stop_callback interrupt(stop, [&] { loop.stop(); });
    Result<io::UdpSocket> socket = io::UdpSocket::listen(loop, {local}, [&](const Address& from, ByteView answer) {
        const bool gateway = std::ranges::find(gateways, from.ip) != gateways.end();
        std::string location = locationIn(answer);
        if (isOnDevice(location, from.ip) && (gateway || (!found && isNeighbour(from.ip, local)))) {
            found = {from.ip, std::move(location)};
            if (gateway || !isV4(local)) { // An IPv6 gateway goes by another address.
                loop.stop();
            }
        }
    });
    for (int search = 0; socket && search < searches && !loop.stopped(); ++search) {
        sendSearch(*socket, isV4(local) ? ssdpGroupV4 : ssdpGroupV6);
        for (const IpAddress& gateway : gateways) {
            // This machine's own firewall may drop an answer to a multicast, but not to this.
            if (isV4(gateway) && isNeighbour(gateway, local)) {
                sendSearch(*socket, {gateway, ssdpPort});
            }
        }
        loop.runUntil(io::now() + searchInterval);
    }
    return stop.stop_requested() ? std::nullopt : found;
}

std::optional<UpnpService> serviceOf(const UpnpDevice& device, IGDdatas description, const IGDdatas_service& service) {
    description.first = service; // The library makes a whole URL only of the first.
    UPNPUrls urls{};
    GetUPNPUrls(&urls, &description, device.location.c_str(), 0);
    const UpnpService whole{urls.controlURL != nullptr ? urls.controlURL : "", service.servicetype};
    FreeUPNPUrls(&urls);
    return !whole.type.empty() && isOnDevice(whole.url, device.ip) ? std::optional(whole) : std::nullopt;
}

} // namespace

UpnpRouter findUpnpRouter(const IpAddress& local, const std::stop_token& stop) {
    io::outliveOutput(); // The library writes without MSG_NOSIGNAL.
    const std::optional<UpnpDevice> device = searchForDevice(local, stop);
    UPNPUrls urls{};
    IGDdatas description{};
    if (!device || UPNP_GetIGDFromUrl(device->location.c_str(), &urls, &description, nullptr, 0) != 1) {
        return {};
    }
    FreeUPNPUrls(&urls);
    UpnpRouter router{{}, serviceOf(*device, description, description.IPv6FC)};
    for (const IGDdatas_service* each : {&description.first, &description.second}) {
        if (std::optional<UpnpService> connection = serviceOf(*device, description, *each)) {
            router.connections.push_back(std::move(*connection));
        }
    }
    return router;
}

} // namespace mazerace::server
