#include "common/base/PlayerNames.hpp"

#include "tests/support/Catch.hpp"

namespace mazerace {

TEST_CASE("Names that only differ in what the eye cannot see look alike") {
    const auto alike = [](std::string_view one, std::string_view other) {
        return NameSkeleton(one).looksLike(NameSkeleton(other)) && NameSkeleton(other).looksLike(NameSkeleton(one));
    };
    for (const std::string twin : {"anna", "\u0410nna", "\u0391\u039d\u039d\u0391", "Ａｎｎａ", "𝐀𝐧𝐧𝐚", "Anna\ufe0f",
                                   "Anna\u2800", "An\u034fna", "Anna\u3164"}) {
        CAPTURE(twin);
        CHECK(alike("Anna", twin));
    }
    CHECK(alike("Ian", "lan"));
    CHECK(alike("Ian", "ian"));
    CHECK(alike("Bob", "\u04120b"));
    CHECK(alike("Zoë", "Zoe\u0308\u0308"));
    CHECK(alike("Tom", "Torn"));

    CHECK_FALSE(alike("Anna", "Anne"));
    CHECK_FALSE(alike("Zoë", "Zoe"));
    CHECK_FALSE(alike("Lia", "Ila"));
    CHECK_FALSE(alike("Bot 1 2", "Bot 12"));
    CHECK_FALSE(alike("太郎", "次郎"));
}

TEST_CASE("Real names keep their marks and joiners") {
    for (const std::string name :
         {"李小龍", "さくら・ユー", "김민준", "مُحَمَّد", "علی\u200cرضا", "ג׳וֹרְג׳", "น้ำผึ้ง", "लक्ष्मी", "दर्\u200dया"}) {
        CHECK(playerName(name) == name);
    }
    CHECK_FALSE(NameSkeleton("น้ำ").looksLike(NameSkeleton("นำ")));
}

TEST_CASE("A name that is blank or passes for the server is replaced") {
    for (const std::string name : {"", "\u3164\u3164", "\u2800 \uffa0", "\ufe0f", "\u0301", "Server", "[SERVER]",
                                   "Server 1", "S e r v e r:", "\u0405\u0435rv\u0435r", "Ｓerver\u3164"}) {
        CAPTURE(name);
        CHECK(playerName(name) == "Racer");
    }
    for (const std::string name : {"Observer", "Severn", "Анна", "👩\u200d🚀", "❤\ufe0f", "7", "..."}) {
        CHECK(playerName(name) == name);
    }
    CHECK(playerName("\u2800Anna\u3164Lee") == "Anna Lee");
}

} // namespace mazerace
