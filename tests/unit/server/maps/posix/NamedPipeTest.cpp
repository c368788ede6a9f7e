#include "tests/support/ScratchFolder.hpp"
#include "tests/unit/server/maps/tiled/TiledMaps.hpp"

#include <sys/stat.h>

#include <fstream>

namespace mazerace::maps {

TEST_CASE("A tileset that is a pipe or a folder is refused rather than waited for") {
    const test::ScratchFolder folder;
    REQUIRE(::mkfifo((folder / "pipe").c_str(), 0600) == 0);
    for (const std::string source : {"pipe", "."}) {
        std::ofstream(folder / "a.tmx") << test::tmx({1, 1}, "<tileset source='" + source + "'/>" +
                                                                 test::csvLayer("walls", "1"));
        const Result<Draft> draft = readDraftFile(folder / "a.tmx", {});
        REQUIRE_FALSE(draft);
        CHECK(test::contains(draft.error().message, "it is not a regular file"));
    }
}

} // namespace mazerace::maps
