#include "common/net/Keys.hpp"

#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"

#include <cctype>
#include <fstream>
#include <sstream>

namespace mazerace::net {
namespace {

/// It holds Alice's keys from RFC 7748, section 6.1.
std::string sampleText() {
    std::ostringstream text;
    text << std::ifstream(MAZERACE_SAMPLES "/identity-v1.key").rdbuf();
    return text.str();
}

std::string replaced(std::string text, std::string_view part, std::string_view with) {
    return text.replace(text.find(part), part.size(), with);
}

bool failsWith(const std::string& text, std::string_view cause) {
    const Result<KeyPair> keys = readKeyFile(text);
    return !keys && test::contains(keys.error().message, cause) && !test::contains(keys.error().message, "6d0a");
}

} // namespace

TEST_CASE("A key file of format 1 still reads and is written the same") {
    const Result<KeyPair> keys = readKeyFile(sampleText());
    REQUIRE(keys);
    CHECK(fingerprint(keys->publicKey) == "300c9c9603b92a4b39ed3958bf924011");
    CHECK(writeKeyFile(*keys) == sampleText());
}

TEST_CASE("A key file survives an editor") {
    CAPTURE(test::seed());
    Random random(test::seed(), "keys");
    const KeyPair keys = makeKeyPair(random);
    std::string text = "\xef\xbb\xbf\r\n";
    for (const char letter : writeKeyFile(keys)) {
        text += letter == '\n' ? " \t\r\n\r\n" : std::string(1, static_cast<char>(std::toupper(letter)));
    }
    const Result<KeyPair> read = readKeyFile(text);
    REQUIRE(read);
    CHECK(read->secret == keys.secret);
    CHECK(read->publicKey == keys.publicKey);
}

TEST_CASE("A bad key file is refused with its cause and without its secret") {
    const std::string good = sampleText();
    CHECK(failsWith(" \n", "empty"));
    CHECK(failsWith("-----BEGIN KEY-----", "not a key file"));
    CHECK(failsWith("mazerace-key", "no format number"));
    CHECK(failsWith(replaced(good, "key 1", "key 1x"), "no format number"));
    CHECK(failsWith("mazerace-key 2\nanything", "written by a newer version"));
    CHECK(failsWith(replaced(good, "secret ", ""), "no 'secret' line"));
    CHECK(failsWith(replaced(good, "7707", "77"), "secret key is not 64 hex digits"));
    CHECK(failsWith(replaced(good, "7707", "77zz"), "secret key is not 64 hex digits"));
    CHECK(failsWith(replaced(good, "7707", "7708"), "damaged"));
    CHECK(failsWith(good + good, "more text"));
    for (std::size_t length = 0; length + 1 < good.size(); ++length) {
        CHECK_FALSE(readKeyFile(good.substr(0, length)));
    }
}

} // namespace mazerace::net
