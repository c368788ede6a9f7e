// Asks a browser for what the game would be asked for: the server's password, or the secret that an invite carries in
// its place. It is for the thread that takes requests.
#pragma once

#include "server/host/Host.hpp"
#include "server/ops/web/Router.hpp"

namespace mazerace::server::web {

class PasswordGate {
public:
    /// The front page sets it, so that its own links need no secret.
    static constexpr auto cookieName = "mazerace-secret";

    enum class Scope {
        Always,
        OncePublic, ///< For what a host's scripts read: it is guarded only on a server that has a public URL.
    };

    explicit PasswordGate(const Host& host) : m_host(host) {}

    /// It refers to this gate.
    void guard(HttpRoute& route, Scope scope);

    /// Whether the request has the caster token. Fails if it has a wrong one.
    tl::expected<bool, HttpResponse> isCaster(const HttpRequest& request);

private:
    std::optional<HttpResponse> check(const HttpRequest& request, const ServerSecrets& secrets);
    /// Gives `wrong` for a guess that is not `right`.
    std::optional<HttpResponse> countGuess(const HttpRequest& request, bool right, HttpResponse wrong);

    const Host& m_host;
    RequestLimiter m_guesses{JoinCheck::guessBurst, JoinCheck::guessInterval};
};

} // namespace mazerace::server::web
