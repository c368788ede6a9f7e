#include "server/ops/webhook/HttpClient.hpp"

#include "common/base/Version.hpp"
#include "common/io/process/System.hpp"
#include "server/ops/webhook/Url.hpp"
#include "server/ops/webhook/Webhook.hpp"

#include <curl/curl.h>

#include <algorithm>

namespace mazerace::server::webhook {
namespace {

constexpr std::size_t maxAnswerBytes = 64 * 1024;
constexpr curl_off_t maxRetryAfterSeconds = 3600;

std::size_t discard(char* /*bytes*/, std::size_t /*one*/, std::size_t count, void* total) {
    return (*static_cast<std::size_t*>(total) += count) <= maxAnswerBytes ? count : 0;
}

/// Nothing leaves it to libcurl. Only the Linux download's, with Mbed TLS, cannot know where this system has them.
std::optional<std::string> certificateFile() {
    std::optional<std::string> given = io::environment("SSL_CERT_FILE");
    const char* tls = curl_version_info(CURLVERSION_NOW)->ssl_version;
    if (given || tls == nullptr || !std::string_view(tls).starts_with("mbedTLS")) {
        return given;
    }
    for (const char* file : {"/etc/ssl/certs/ca-certificates.crt",                // Debian, Ubuntu, Arch, Gentoo
                             "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem", // Fedora, RHEL
                             "/etc/ssl/ca-bundle.pem",                            // openSUSE
                             "/etc/ssl/cert.pem"}) {
        if (std::error_code error; std::filesystem::exists(file, error)) {
            return file;
        }
    }
    return std::nullopt;
}

CURLM* startCurl() {
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT); // Never undone: a lookup may outlive us.
    return started == CURLE_OK ? curl_multi_init() : nullptr;
}

/// curl_easy_perform() would notice `giveUp` only once a second.
CURLcode perform(CURLM* multi, CURL* easy, const std::function<bool()>& giveUp) {
    if (curl_multi_add_handle(multi, easy) != CURLM_OK) {
        return CURLE_FAILED_INIT;
    }
    int count = 0;
    while (curl_multi_perform(multi, &count) == CURLM_OK && count > 0 && !giveUp()) {
        curl_multi_poll(multi, nullptr, 0, 20, nullptr);
    }
    const CURLMsg* done = curl_multi_info_read(multi, &count);
    const CURLcode result = done != nullptr ? done->data.result : CURLE_OPERATION_TIMEDOUT;
    curl_multi_remove_handle(multi, easy);
    return result;
}

} // namespace

HttpClient::HttpClient(Duration timeout) : m_timeout(timeout), m_multi(startCurl()) {}

HttpClient::~HttpClient() {
    curl_multi_cleanup(m_multi);
}

Answer HttpClient::post(const std::string& url, const std::string& json, const std::function<bool()>& giveUp) {
    if (const Result<> allowed = checkUrl(url); !allowed) {
        return {.error = allowed.error().message};
    }
    const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(
        curl_slist_append(nullptr, "Content-Type: application/json"), curl_slist_free_all);
    const std::unique_ptr<CURL, void (*)(CURL*)> easy(curl_easy_init(), curl_easy_cleanup);
    const auto set = [&](CURLoption option, auto value) { curl_easy_setopt(easy.get(), option, value); };
    const auto timeoutMs = static_cast<long>(m_timeout / 1ms);
    std::size_t answerBytes = 0;

    set(CURLOPT_URL, url.c_str());
    set(CURLOPT_POSTFIELDS, json.c_str());
    set(CURLOPT_HTTPHEADER, headers.get());
    set(CURLOPT_USERAGENT, ("mazerace-server/" + std::string(version())).c_str());
    set(CURLOPT_CONNECTTIMEOUT_MS, timeoutMs / 2);
    set(CURLOPT_TIMEOUT_MS, timeoutMs);
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_QUICK_EXIT, 1L); // Or giving up would wait for DNS.
    set(CURLOPT_WRITEFUNCTION, discard);
    set(CURLOPT_WRITEDATA, &answerBytes);
    set(CURLOPT_HEADERDATA, &answerBytes);
    set(CURLOPT_SSL_OPTIONS, long{CURLSSLOPT_REVOKE_BEST_EFFORT}); // Or Windows fails if it cannot fetch a CA's list.
    if (const std::optional<std::string> file = certificateFile()) {
        set(CURLOPT_CAINFO, file->c_str());
    }
    if (isLocal(url)) {
        set(CURLOPT_PROXY, ""); // The environment's proxy would see an http URL in the clear.
    }

    const CURLcode result = perform(m_multi, easy.get(), giveUp);
    long status = 0;
    curl_off_t retryAfter = 0;
    curl_easy_getinfo(easy.get(), CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(easy.get(), CURLINFO_RETRY_AFTER, &retryAfter);
    if (status < 200) {
        return {.error = curl_easy_strerror(result)}; // A fixed text, unlike that of CURLOPT_ERRORBUFFER.
    }
    // The status counts even if the rest of the answer was too long or too slow.
    return {static_cast<int>(status), std::clamp<curl_off_t>(retryAfter, 0, maxRetryAfterSeconds) * 1s};
}

} // namespace mazerace::server::webhook
