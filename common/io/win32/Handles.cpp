#include "common/io/win32/Handles.hpp"

#include <sddl.h>

#include <array>

namespace mazerace::io {
namespace {

std::wstring userSid() {
    alignas(TOKEN_USER) std::array<char, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
    HANDLE opened = nullptr;
    ::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY, &opened);
    const Handle token(opened);
    DWORD size = 0;
    wchar_t* text = nullptr;
    if (::GetTokenInformation(token.get(), TokenUser, user.data(), user.size(), &size) == 0 ||
        ::ConvertSidToStringSidW(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &text) == 0) {
        throw std::system_error(lastError(), "cannot tell which user this is");
    }
    std::wstring sid = text;
    ::LocalFree(text);
    return sid;
}

SECURITY_ATTRIBUTES ownerOnlyAttributes() {
    // P: nothing is inherited from the folder above. OICI: what is made in this one inherits these.
    const std::wstring rules = L"D:P(A;OICI;FA;;;" + userSid() + L")(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)";
    SECURITY_ATTRIBUTES attributes{.nLength = sizeof(SECURITY_ATTRIBUTES)};
    if (::ConvertStringSecurityDescriptorToSecurityDescriptorW(rules.c_str(), SDDL_REVISION_1,
                                                               &attributes.lpSecurityDescriptor, nullptr) == 0) {
        throw std::system_error(lastError(), "cannot make a file private");
    }
    return attributes;
}

} // namespace

SECURITY_ATTRIBUTES* ownerOnly() {
    static SECURITY_ATTRIBUTES attributes = ownerOnlyAttributes();
    return &attributes;
}

} // namespace mazerace::io
