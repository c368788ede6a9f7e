#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/server/maps/picture/Pictures.hpp"

namespace mazerace::test {
namespace {

Result<maps::Draft> readPainted(const Canvas& plan, const std::string& art) {
    return readMap(pngOf(plan), {}, {{"level.art.png", art}});
}

Colour paintAt(const PaintedBoard& board, Pixel pixel) {
    const Pixel inTile = pixel - cornerOf(tileOf(pixel));
    const int index = inTile.y * tilePixels + inTile.x;
    return board.palette.at(board.tiles.at(tileOf(pixel)).at(static_cast<std::size_t>(index)));
}

template <typename Test>
int countPixels(const PixelMask& mask, const Test& test) {
    int count = 0;
    const Pixel size = cornerOf(mask.size());
    forEachTile({size.x, size.y}, [&](Tile at) { count += test(Pixel{at.x, at.y}) ? 1 : 0; });
    return count;
}

} // namespace

TEST_CASE("A painted board lies exactly over the mask, at any resolution") {
    constexpr Colour hedge = 0x204020;
    constexpr Colour sand = 0xd0c090;
    for (const int block : {1, 5}) {
        for (const int zoom : {1, 3, 16}) {
            CAPTURE(block, zoom, seed(zoom));
            Random random(seed(zoom), "board");
            const Canvas plan = withMargin(drawRows(openMaze(4, random), block, block), {7, 2}, {1, 3});
            const Canvas art = canvasOf(plan.box().size() * zoom,
                                        [&](Place place) { return plan[place / zoom] == black ? hedge : sand; });
            const maps::Draft draft = readPainted(plan, pngOf(art)).value();
            REQUIRE(draft.board);
            CHECK(draft.board->tiles.size() == 81);
            CHECK(countPixels(draft.mask, [&](Pixel pixel) {
                      return paintAt(*draft.board, pixel) != (draft.mask.solid(pixel) ? hedge : sand);
                  }) == 0);
        }
    }
}

TEST_CASE("The sample picture map reads as it always has") {
    const maps::Draft draft = maps::readDraftFile(MAZERACE_SAMPLES "/picture-map-1.png", {}).value();
    CHECK(tilesOf(draft.mask) == Rows{"#########", "#   #   #", "# ### # #", "#     # #", "#########"});
    CHECK(routeOf(draft) == 12);
    CHECK(std::array{draft.coins.size(), draft.teleporters.size(), draft.lamps.size()} ==
          std::array<std::size_t, 3>{3, 1, 1});
    REQUIRE(draft.board);
    CHECK(paintAt(*draft.board, {15, 16}) == 0x204020);
    CHECK(paintAt(*draft.board, {16, 16}) == 0xd0c090);
}

TEST_CASE("A board of many colours keeps close to each with 256") {
    CAPTURE(seed());
    Random random(seed(), "colours");
    const auto colourAt = [](Place place) {
        return static_cast<Colour>(place.x << 16 | place.y << 8 | (place.x + place.y) / 2);
    };
    const Canvas plan = drawRows(openMaze(7, random), 1, 1);
    const maps::Draft draft = readPainted(plan, pngOf(canvasOf({240, 240}, colourAt))).value();
    CHECK(countPixels(draft.mask, [&](Pixel pixel) {
              return std::ranges::any_of(std::array{0, 8, 16}, [&](int shift) {
                  const auto channel = [&](Colour colour) { return static_cast<int>(colour >> shift & 255); };
                  return std::abs(channel(paintAt(*draft.board, pixel)) - channel(colourAt({pixel.x, pixel.y}))) > 14;
              });
          }) == 0);
}

TEST_CASE("A board that does not suit its map is refused by name") {
    CAPTURE(seed());
    Random random(seed(), "misfit");
    const Canvas plan = drawRows(openMaze(4, random), 1, 1);
    const auto grey = [](Place size) { return pngOf(canvasOf(size, [](Place) { return Colour{0x808080}; })); };
    CHECK(!readCanvas(plan).board);
    CHECK(problemWith(readPainted(plan, grey({100, 100}))).empty());
    CHECK(problemWith(readPainted(plan, grey({100, 90}))) ==
          "its painted board level.art.png: it is 100 by 90 pixels, which is not the shape of the map's 9 by 9");
    CHECK(!problemWith(readPainted(plan, grey({9, 8}))).empty());
    CHECK(problemWith(readPainted(plan, "GIF89a")) == "its painted board level.art.png: it is not a PNG picture");
    CHECK(problemWith(readPainted(plan, grey({9, 9}).substr(0, 50))) ==
          "its painted board level.art.png: the PNG file is cut short");
    CHECK(problemWith(readPainted(drawRows(openMaze(64, random), 1, 1), grey({9, 9}))) ==
          "its painted board level.art.png: the map is too large to be painted: 129 by 129 tiles, and the limit is "
          "16384 in all");
}

} // namespace mazerace::test
