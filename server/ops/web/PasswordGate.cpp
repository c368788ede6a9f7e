#include "server/ops/web/PasswordGate.hpp"

#include "common/io/process/System.hpp"
#include "server/ops/web/PageFrame.hpp"

namespace mazerace::server::web {

void PasswordGate::guard(HttpRoute& route, Scope scope) {
    route.answer = [this, scope, answer = std::move(route.answer)](const HttpRequest& request) {
        if (scope == Scope::OncePublic && m_host.status()->publicUrl.empty()) {
            return answer(request);
        }
        const ServerSecrets secrets = m_host.secrets();
        if (std::optional<HttpResponse> refused = check(request, secrets)) {
            return std::move(*refused);
        }
        HttpRequest admitted = request;
        admitted.secret = secrets.inviteSecret;
        return answer(admitted);
    };
}

std::optional<HttpResponse> PasswordGate::check(const HttpRequest& request, const ServerSecrets& secrets) {
    // An invite's secret is too long to guess, so its holders are never kept out by someone else's guesses.
    const auto cookie = request.cookies.find(cookieName);
    if (secrets.password.empty() || sameSecret(request.parameter("secret"), secrets.inviteSecret) ||
        (cookie != request.cookies.end() && sameSecret(cookie->second, secrets.inviteSecret))) {
        return std::nullopt;
    }
    HttpResponse ask = refusalFor(
        request, 401, "this server needs its password, with any user name, or a link that a player copied in the game");
    ask.headers.emplace("WWW-Authenticate", R"(Basic realm="Mazerace", charset="UTF-8")");
    if (request.password.empty()) {
        return ask;
    }
    return countGuess(
        request, sameSecret(request.password, secrets.password) || sameSecret(request.password, secrets.inviteSecret),
        std::move(ask));
}

tl::expected<bool, HttpResponse> PasswordGate::isCaster(const HttpRequest& request) {
    const std::string guess = request.parameter("caster");
    if (guess.empty()) {
        return false;
    }
    std::optional<HttpResponse> refused = countGuess(request, sameSecret(guess, m_host.secrets().casterToken),
                                                     refusalFor(request, 403, "wrong caster token"));
    return refused ? tl::make_unexpected(std::move(*refused)) : tl::expected<bool, HttpResponse>(true);
}

std::optional<HttpResponse> PasswordGate::countGuess(const HttpRequest& request, bool right, HttpResponse wrong) {
    const Time now = io::now();
    RateLimit& guesses = m_guesses.limitOf(request.from, now);
    // Past the limit even the right one is refused, or the answer would still tell right from wrong.
    if (!guesses.available(now)) {
        return refusalFor(request, 429, "too many wrong passwords from your address; wait a minute");
    }
    if (right) {
        return std::nullopt;
    }
    guesses.take(now);
    return wrong;
}

} // namespace mazerace::server::web
