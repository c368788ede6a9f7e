#include "server/postgres/Url.hpp"

#include <libpq-fe.h>

#include <memory>

namespace mazerace::postgres {
namespace {

bool mayHoldPassword(const PQconninfoOption& option) {
    const std::string_view key = option.keyword;
    const std::string_view value = option.val != nullptr ? option.val : "";
    if (key == "port") {
        return value.find_first_not_of("0123456789,") != std::string_view::npos;
    }
    return (key == "host" || key == "dbname" || key == "user") && value.find('=') != std::string_view::npos;
}

} // namespace

Result<> checkUrl(const std::string& url) {
    if (!url.starts_with("postgresql://") && !url.starts_with("postgres://")) {
        return failure("it must start with postgresql://");
    }
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(PQconninfoParse(url.c_str(), nullptr),
                                                                               PQconninfoFree);
    // An @ may only end the password.
    bool sound = options &&
                 (url.find('@') == std::string::npos || url.rfind('@') == url.find_first_of("@/?", url.find("//") + 2));
    for (const PQconninfoOption* option = options.get(); sound && option->keyword != nullptr; ++option) {
        sound = !mayHoldPassword(*option);
    }
    return sound ? Result<>{}
                 : failure("it is not like postgresql://USER:PASSWORD@HOST:PORT/NAME?sslmode=require, or has an option "
                           "that libpq does not know. In a name or password, write @ as %40, / as %2F, ? as %3F and % "
                           "as %25");
}

} // namespace mazerace::postgres
