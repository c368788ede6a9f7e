// Any text as a pasted invite, and as the URL of a server's page.
#include "common/invite/Invite.hpp"
#include "common/invite/PageLinks.hpp"
#include "tests/fuzz/FuzzInput.hpp"

namespace mazerace::test {
namespace {

void fuzzInvite(std::string_view text) {
    const Result<Invite> invite = parseInvite(text);
    requireOneLine(invite ? whereTo(*invite) : invite.error().message);
    if (!invite || invite->fingerprint.empty()) {
        return;
    }
    require(invite->addresses.size() <= Invite::maxAddresses, "an invite has few addresses");
    const std::string link = linkOf(*invite);
    const Result<Invite> again = parseInvite("Come: <" + link + ">.");
    require(again && linkOf(*again) == link && leadsToSameRoom(*again, *invite), "its own link leads to the same room");
    const Result<Invite> cut = parseInvite(link.substr(0, text.size() * 7 % link.size()));
    require(!cut || cut->fingerprint.empty(), "a link that was cut is not taken for a whole one");
}

void fuzzPageUrl(std::string_view text) {
    const Result<std::string> url = frontPageUrl(text);
    requireOneLine(url ? *url + watchLink(text, text) : url.error().message);
    require(!url || (url->starts_with("http") && url->ends_with('/')), "a page's URL is a folder on the web");
}

} // namespace
} // namespace mazerace::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    mazerace::test::fuzzInvite(mazerace::asText({data, size}));
    mazerace::test::fuzzPageUrl(mazerace::asText({data, size}));
    return 0;
}
