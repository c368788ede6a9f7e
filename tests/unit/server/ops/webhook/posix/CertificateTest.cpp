#include "server/ops/webhook/HttpClient.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScopedVariable.hpp"
#include "tests/support/ScratchFolder.hpp"
#include "tests/unit/server/ops/webhook/StandIn.hpp"

namespace mazerace::server::webhook {

TEST_CASE("A post goes only to a service whose certificate is trusted and has its name") {
#ifdef CPPHTTPLIB_OPENSSL_SUPPORT
    const test::ScratchFolder folder;
    const std::string certificate = folder / "certificate.pem";
    const std::string key = folder / "key.pem";
    const std::string command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes "
                                "-subj /CN=localhost -out '" +
                                certificate + "' -keyout '" + key + "' 2>/dev/null";
    REQUIRE(std::system(command.c_str()) == 0); // NOLINT(bugprone-command-processor)

    test::StandIn service({}, std::make_unique<httplib::SSLServer>(certificate.c_str(), key.c_str()));
    const auto postTo = [&](const char* origin) {
        return HttpClient().post(service.url(origin), "{}", [] { return false; });
    };
    CHECK(test::contains(postTo("https://localhost").error, "certificate"));
    const test::ScopedVariable trusted("SSL_CERT_FILE", certificate);
    CHECK(test::contains(postTo("https://127.0.0.1").error, "certificate"));
    CHECK(service.requests.soFar().empty());
    CHECK(postTo("https://localhost").status == 204);
#else
    test::skip("this cpp-httplib cannot serve TLS");
#endif
}

} // namespace mazerace::server::webhook
