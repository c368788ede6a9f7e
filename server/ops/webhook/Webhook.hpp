// Posts to a chat's incoming webhook, from a thread of its own. See docs/hosts/webhook.md. The URL is a secret, so no
// log line or error holds any of it.
#pragma once

#include "common/base/Result.hpp"
#include "common/base/Time.hpp"
#include "server/core/LogLine.hpp"

#include <functional>
#include <memory>

namespace mazerace::server::webhook {

struct Post {
    std::string event;              ///< "match_ended" or "cup_ended".
    std::string title;              ///< Plain text, which may hold names that users chose.
    std::vector<std::string> lines; ///< Likewise. Those that do not fit become "and N more".
    std::string key;                ///< "match" or "cup": the field under which `details` goes.
    std::string details;            ///< The JSON text of an object, for programs other than Discord and Slack.
};

/// Takes https, or http to a loopback address or localhost.
Result<> checkUrl(const std::string& url);

class Webhook {
public:
    /// `log` is called from the webhook's thread.
    explicit Webhook(std::function<void(const LogLine&)> log, Duration shutdownPatience = 1s);

    /// Gives what is queued at most the `shutdownPatience`, and then logs how many posts were dropped.
    ~Webhook();
    Webhook(const Webhook&) = delete;
    Webhook& operator=(const Webhook&) = delete;

    /// From any thread. Empty is off, and no thread starts until there is a URL. Giving the same URL again tries it
    /// again if the service had said that it was gone.
    void setUrl(std::string url);

    /// Never waits for the network.
    void post(Post post);

private:
    struct Worker;
    std::unique_ptr<Worker> m_worker;
};

} // namespace mazerace::server::webhook
