#include "server/ops/webhook/Url.hpp"

#include "common/io/sockets/HostNames.hpp"
#include "server/ops/webhook/Webhook.hpp"

#include <curl/curl.h>

namespace mazerace::server::webhook {
namespace {

constexpr std::size_t maxUrlBytes = 2048;

/// Empty if it is not a URL.
std::string partOf(const std::string& url, CURLUPart part) {
    const std::unique_ptr<CURLU, void (*)(CURLU*)> parsed(curl_url(), curl_url_cleanup);
    char* text = nullptr;
    if (url.size() <= maxUrlBytes && url.find('\0') == std::string::npos &&
        curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0) == CURLUE_OK) {
        curl_url_get(parsed.get(), part, &text, 0);
    }
    std::string result = text != nullptr ? text : "";
    curl_free(text);
    return result;
}

} // namespace

bool isLocal(const std::string& url) {
    const std::string host = io::parseHostPort(partOf(url, CURLUPART_HOST)).value_or(io::HostPort{}).host;
    return host == "localhost" || host == "::1" ||
           (host.starts_with("127.") && host.find_first_not_of("0123456789.") == std::string::npos);
}

Result<> checkUrl(const std::string& url) {
    const std::string scheme = partOf(url, CURLUPART_SCHEME);
    if (scheme == "http" && !isLocal(url)) {
        return failure("http:// is only for localhost or a loopback address; use https://");
    }
    if (scheme != "http" && scheme != "https") {
        return failure("expected a URL that begins with https:// and has no spaces");
    }
    return {};
}

} // namespace mazerace::server::webhook
