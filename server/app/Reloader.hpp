// Reads the options again as the start did, with the same flags and variables, and hands the running server the result.
#pragma once

#include "server/app/ServerOptions.hpp"
#include "server/host/Host.hpp"
#include "server/ops/admin/AdminProtocol.hpp"
#include "server/ops/webhook/Webhook.hpp"

#include <mutex>

namespace mazerace::server {

class Reloader {
public:
    /// The words are the program's own, and the rest is what they led to at the start. All must outlive it.
    Reloader(std::span<const char* const> words, const ServerOptions& options, const cli::Configuration& configuration)
        : m_words(words), m_started(&options), m_startedWith(&configuration) {}

    /// From any thread but the tick's. It logs how it went. An error has changed nothing.
    Result<admin::Json> reload(Host& host, webhook::Webhook& webhook, const Host::Logger& log);

private:
    std::span<const char* const> m_words;
    const ServerOptions* m_started;
    const cli::Configuration* m_startedWith;
    std::mutex m_reloading;
};

} // namespace mazerace::server
