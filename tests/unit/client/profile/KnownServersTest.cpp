#include "client/profile/KnownServers.hpp"

#include "common/io/files/Files.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"

#include <cctype>

namespace mazerace::client {
namespace {

const std::string header = "mazerace-known-servers 1\n";
const std::string printA(32, 'a');
const std::string printB(32, 'b');

class Profile {
public:
    Result<KnownServers> load() const { return KnownServers::load(m_scratch.path()); }
    std::filesystem::path file() const { return m_scratch / "known-servers.txt"; }
    void write(std::string_view text) const { REQUIRE(io::writeFile(file(), text)); }
    std::string read() const { return io::readFile(file(), KnownServers::maxFileBytes).value(); }

private:
    test::ScratchFolder m_scratch;
};

/// The same text after a careless editor: a byte order mark, capitals, stray blanks, CRLF and no final line end.
std::string mangled(std::string_view text) {
    std::string result = "\xef\xbb\xbf";
    for (const char character : text) {
        result += character == '\n' ? " \t\r\n\r\n " : std::string(1, static_cast<char>(std::toupper(character)));
    }
    return result;
}

} // namespace

TEST_CASE("A lone carriage return ends a comment rather than hiding the servers after it") {
    const Profile profile;
    profile.write("# Mine.\rmazerace-known-servers 1\rmaze.example " + printA + "\r");
    CHECK(profile.load().value().fingerprintOf({"maze.example"}) == printA);
}

TEST_CASE("The sample of format 1 reads the same however an editor leaves it") {
    const Profile profile;
    const std::string sample = io::readFile(MAZERACE_SAMPLES "/known-servers-1.txt", 1000).value();
    for (const std::string& text : {sample, mangled(sample)}) {
        profile.write(text);
        const KnownServers servers = profile.load().value();
        CHECK(servers.fingerprintOf({"Maze.Example", 7460}).value() == "00112233445566778899aabbccddeeff");
        CHECK(servers.fingerprintOf({"192.0.2.7", 9000}).value() == "0123456789abcdef0123456789abcdef");
        CHECK(servers.fingerprintOf({"2001:db8:0::1", 7460}).value() == "ffeeddccbbaa99887766554433221100");
        CHECK_FALSE(servers.fingerprintOf({"maze.example", 7461}));
    }
}

TEST_CASE("Two running clients lose none of each other's servers") {
    const Profile profile;
    KnownServers one = profile.load().value();
    KnownServers two = profile.load().value();
    CHECK_FALSE(std::filesystem::exists(profile.file()));
    REQUIRE(one.remember({"a", 1}, printA));
    REQUIRE(two.remember({"b", 2}, printB));
    for (const KnownServers& servers : {two, profile.load().value()}) {
        CHECK(servers.fingerprintOf({"a", 1}).value() == printA);
        CHECK(servers.fingerprintOf({"b", 2}).value() == printB);
    }
}

TEST_CASE("Remembering changes nothing else in the file") {
    const Profile profile;
    const auto file = [](const std::string& print) {
        return "\xef\xbb\xbf# Mine\r\nmazerace-known-servers 1\r\nA:7460  " + print + " # Home\r\na " + print;
    };
    profile.write(file(printA));
    KnownServers servers = profile.load().value();
    REQUIRE(servers.remember({"a", 7460}, printB));
    CHECK(profile.read() == file(printB));
    REQUIRE(servers.remember({"b", 1}, printA));
    CHECK(profile.read() == file(printB) + "\r\nb:1 " + printA + "\r\n");
}

TEST_CASE("A file with only comments knows no server and can be added to") {
    const Profile profile;
    profile.write("# Emptied");
    REQUIRE(profile.load().value().remember({"a", 1}, printA));
    CHECK(profile.read().starts_with("# Emptied\n"));
    CHECK(profile.load().value().fingerprintOf({"a", 1}).value() == printA);
}

TEST_CASE("A bad or newer file is refused by line and left alone") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"a:1 " + printA, "line 1: expected \"mazerace-known-servers 1\""},
        {"mazerace-known-servers 0", "line 1: expected"},
        {"\nmazerace-known-servers 2 extras\nanything", "line 2: it was written by a newer Mazerace"},
        {header + "a:1", "line 2: expected HOST:PORT"},
        {header + "a:1 " + printA + " extra", "line 2: expected HOST:PORT"},
        {header + "# c\na:0 " + printA, "line 3: \"a:0\" is not an address"},
        {header + "a:1 abcd", "line 2: a fingerprint is 32 hex digits"},
        {header + "a:1 " + std::string(32, 'g'), "line 2: a fingerprint"},
        {header + "a:1 " + printA + "\nA:1 " + printB, "line 3: a:1 has a different fingerprint"},
    };
    for (const auto& [text, why] : cases) {
        const Profile profile;
        KnownServers running = profile.load().value();
        profile.write(text);
        const auto loaded = profile.load();
        REQUIRE_FALSE(loaded);
        CAPTURE(loaded.error().message, why);
        CHECK(loaded.error().message.starts_with(profile.file().string() + ", " + why));
        CHECK_FALSE(running.remember({"b", 1}, printB));
        CHECK(profile.read() == text);
    }
}

TEST_CASE("Nothing is written that could not be read back") {
    const Profile profile;
    const std::string full = header + std::string(KnownServers::maxFileBytes - header.size(), '#');
    KnownServers servers = profile.load().value();
    CHECK_FALSE(servers.remember({"a b", 1}, printA));
    CHECK_FALSE(servers.remember({"a", 1}, "short"));
    CHECK_FALSE(std::filesystem::exists(profile.file()));

    profile.write(full);
    CHECK_FALSE(servers.remember({"a", 1}, printA));
    CHECK(profile.load());
    profile.write(full + "#");
    CHECK_FALSE(profile.load());
}

} // namespace mazerace::client
