#include "common/base/Random.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/server/maps/tiled/TiledMaps.hpp"

#include <nlohmann/json.hpp>
#include <sodium.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <fstream>

namespace mazerace::maps {
namespace {

using namespace test;

std::string gzipOrZlib(std::string bytes, bool gzip) {
    std::string packed(bytes.size() + 100, '\0');
    z_stream stream{};
    REQUIRE(deflateInit2(&stream, 1, Z_DEFLATED, gzip ? 31 : 15, 8, Z_DEFAULT_STRATEGY) == Z_OK);
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    REQUIRE(deflate(&stream, Z_FINISH) == Z_STREAM_END);
    deflateEnd(&stream);
    return packed.substr(0, stream.total_out);
}

std::string packedTiles(std::string bytes, const std::string& compression) {
    if (compression == "zstd") {
        std::string packed(ZSTD_compressBound(bytes.size()), '\0');
        bytes = packed.substr(0, ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    } else if (!compression.empty()) {
        bytes = gzipOrZlib(bytes, compression == "gzip");
    }
    std::string text(bytes.size() * 2 + 8, '\0');
    return sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                             bytes.size(), sodium_base64_VARIANT_ORIGINAL);
}

std::string base64Layer(const std::string& name, const std::string& compression, const std::string& text) {
    return fmt::format("<layer name='{}'><data encoding='base64' compression='{}'>\n {}\n </data></layer>", name,
                       compression, text);
}

std::string chunkLayer(std::string_view name, std::initializer_list<std::pair<Tile, const char*>> chunks) {
    std::string all;
    for (const auto& [corner, csv] : chunks) {
        all += fmt::format("<chunk x='{}' y='{}' width='2' height='2'>{}</chunk>", corner.x, corner.y, csv);
    }
    return csvLayer(name, all);
}

void checkRefusal(const Result<Draft>& draft, std::string_view cause) {
    const std::string message = draft && draft->faults.empty() ? "(it was read)" : problemWith(draft);
    CAPTURE(message, cause);
    CHECK(contains(message, cause));
}

} // namespace

TEST_CASE("A Tiled layer reads the same in every encoding, as TMX and as JSON") {
    for (int round = 0; round < 20; ++round) {
        CAPTURE(seed(round));
        Random random(seed(round), "tiles");
        const Tile size{random.between(1, 12), random.between(1, 12)};
        std::string rows;
        std::string csv;
        std::string tags;
        std::string bytes;
        forEachTile(size, [&](Tile tile) {
            const int id = random.percent(50) ? 0 : random.between(1, 70000);
            const auto gid = static_cast<std::uint32_t>(id) | static_cast<std::uint32_t>(random.below(16)) << 28U;
            rows += fmt::format("{}{}", id != 0 ? '#' : '.', tile.x + 1 == size.x ? "/" : "");
            csv += fmt::format("{}{}", csv.empty() ? "" : ",\r\n", gid);
            tags += gid == 0 ? "<tile/>" : fmt::format("<tile gid='{}'/>", gid);
            for (const unsigned shift : {0U, 8U, 16U, 24U}) {
                bytes += static_cast<char>(gid >> shift);
            }
        });
        CHECK(wallRows(readMap(tmx(size, csvLayer("walls", csv)))) == rows);
        CHECK(wallRows(readMap(tmx(size, "<layer name='walls'><data>" + tags + "</data></layer>"))) == rows);
        CHECK(wallRows(readMap(tiledJson(size, R"({"type":"tilelayer","name":"walls","data":[)" + csv + "]}"))) ==
              rows);
        for (const std::string compression : {"", "zlib", "gzip", "zstd"}) {
            CAPTURE(compression);
            const std::string text = packedTiles(bytes, compression);
            CHECK(wallRows(readMap(tmx(size, base64Layer("walls", compression, text)))) == rows);
            const std::string layer = fmt::format(
                R"({{"type":"tilelayer","name":"walls","encoding":"base64","compression":"{}","data":"{}"}})",
                compression, text);
            CHECK(wallRows(readMap(tiledJson(size, layer))) == rows);
        }
    }
}

TEST_CASE("Every layer of the public Tiled maps has its published count of tiles") {
    const char* data = std::getenv("MAZERACE_TEST_DATA");
    if (data == nullptr) {
        skip("set MAZERACE_TEST_DATA to the folder that holds tiled/");
        return;
    }
    const std::filesystem::path folder = std::filesystem::path(data) / "tiled";
    const nlohmann::json counts = nlohmann::json::parse(std::ifstream(folder / "filled_tiles.json"));
    REQUIRE(!counts.empty());
    for (const auto& file : counts.items()) {
        for (const auto& layer : file.value().items()) {
            CAPTURE(file.key(), layer.key());
            const Draft draft = draftOf(readDraftFile(folder / file.key(), {.walls = layer.key()}));
            CHECK(std::ranges::count(wallRows(draft), '#') == layer.value().get<int>());
            CHECK(draft.faults.empty());
            CHECK(wrongPixels(draft.mask, [&](int x, int y) { return draft.wallTiles[tileOf(Pixel{x, y})] != 0; }) ==
                  0);
        }
    }
}

TEST_CASE("The walls of a Tiled map are all its layers of that name, or those given") {
    const std::string map = tmx({4, 1}, csvLayer("WALLS", "1,0,0,0") + "<group name='Deep' visible='0'><group>" +
                                            csvLayer(" Collision", "0,1,0,0") + csvLayer("rock", "0,0,1,0") +
                                            "</group></group>" + csvLayer("Rock", "0,0,0,1"));
    CHECK(wallRows(readMap(map)) == "##../");
    CHECK(wallRows(readMap(map, {.walls = "rock"})) == "..#./");
    CHECK(wallRows(readMap(map, {.walls = "ROCK"})) == "..##/");
    CHECK(wallRows(readMap(map, {.walls = "deep"})) == ".##./");
    checkRefusal(readMap(map, {.walls = "sand"}), R"(no layer named "sand", only "WALLS", "Deep", "", "Collision")");
    checkRefusal(readMap(tmx({1, 1}, csvLayer("Ground", "1"))), R"(give --walls with one of "Ground")");
}

TEST_CASE("An infinite Tiled map counts from the top left of what is drawn") {
    const std::string walls =
        chunkLayer("walls", {{{-4, -2}, "0,0,0,1"}, {{-2, 0}, "1,1,0,0"}, {{90000, 0}, "0,0,0,0"}});
    CHECK(wallRows(readMap(infiniteTmx(walls))) == "#../.##/");

    const Draft draft = draftOf(readMap(infiniteTmx(walls + chunkLayer("floor", {{{-4, -2}, "1,0,0,0"}}) +
                                                    objectLayer("", "<object name='exit' x='-8' y='24'/>"))));
    CHECK(wallRows(draft) == "..../.#../..##/..../");
    CHECK(draft.exits == std::vector{middleOf({3, 3})});

    CHECK(wallRows(readMap(R"({"type":"map","infinite":true,"tilewidth":8,"tileheight":8,"layers":[{"type":"tilelayer",
        "name":"walls","chunks":[{"x":-2,"y":-9,"width":3,"height":1,"data":[1,0,1]}]}]})")) == "#.#/");
    checkRefusal(readMap(infiniteTmx(csvLayer("walls", ""))), "it is empty");
}

TEST_CASE("Tiled objects are known by class, type or name, and stand at their middles") {
    const Draft draft = draftOf(readMap(tmx({8, 8}, csvLayer("walls", repeated("0,", 64)) + R"(
        <group offsetx="32" offsety="64"><group offsetx="32"><objectgroup offsety="-64">
          <object class="SPAWN" x="16" y="32"><point/></object>
        </objectgroup></group></group>
        <objectgroup>
          <object type="Exit" name="coin" x="32" y="64" width="64" height="64"/>
          <object type="pickup" name="Coin 12" x="64" y="64" width="32" height="64" rotation="90"><ellipse/></object>
          <object name="coin" x="100" y="200"><polygon points="0,0 40,0 0,-80"/></object>
          <object name="Teleporter" gid="2147483649" x="32" y="128" width="32" height="64"/>
          <object name="coinage" x="1" y="1"/>
        </objectgroup>)",
                                            {32, 64})));
    CHECK(draft.starts == std::vector<Pixel>{{40, 8}});
    CHECK(draft.exits == std::vector<Pixel>{{32, 24}});
    CHECK(draft.coins == std::vector<Pixel>{{16, 20}, {60, 40}});
    CHECK(draft.teleporters == std::vector<Pixel>{{24, 24}});
}

TEST_CASE("Tiled objects line up with walls that have an offset") {
    const Draft draft =
        draftOf(readMap(tmx({3, 1}, "<group offsetx='100.5'>" + csvLayer("walls", "1,0,0") + "</group>" +
                                        "<group offsetx='132.5'>" + csvLayer("walls", "1,0,0") + "</group>" +
                                        objectLayer("", "<object name='exit' x='124.5' y='8'/>"))));
    CHECK(wallRows(draft) == "#.#/");
    CHECK(wrongPixels(draft.mask, [](int x, int /*y*/) { return x / 16 != 1; }) == 0);
    CHECK(draft.exits == std::vector{middleOf({1, 0})});
}

TEST_CASE("A tile's class makes a mark of a tile object, and of a tile on any layer") {
    const Draft draft = draftOf(readMap(tmx({4, 1}, R"(
        <tileset firstgid="5" objectalignment="center"><tile id="1" type="coin"/>
          <tile id="2" class="light"><properties><property name="radius" value="2"/></properties></tile></tileset>)" +
                                                        csvLayer("walls", "5,6,7,0") + csvLayer("things", "0,0,0,6") +
                                                        objectLayer("", R"(<object gid="6" x="20" y="5"/>
          <object gid="6" type="exit" x="50" y="8"/><object gid="6" type="decoration" x="1" y="1"/>)"))));
    CHECK(wallRows(draft) == "#.#./");
    CHECK(draft.coins == std::vector<Pixel>{{20, 5}, {24, 8}, {56, 8}});
    CHECK(draft.exits == std::vector<Pixel>{{50, 8}});
    CHECK(draft.lamps == std::vector<Lamp>{{.place = {40, 8}, .radius = 2}});
}

TEST_CASE("A Tiled light takes its colour and radius from its properties or its size") {
    const auto lampsOf = [](std::string_view object) {
        return readMap(tiledJson({9, 9}, fmt::format(R"({{"type":"objectgroup","name":"walls","objects":[
            {{"id":7,"type":"light","x":8,"y":8,{}}}]}})",
                                                     object)));
    };
    CHECK(draftOf(lampsOf(R"("point":true)")).lamps == std::vector<Lamp>{{{8, 8}}});
    CHECK(draftOf(lampsOf(R"("width":16,"height":16)")).lamps == std::vector<Lamp>{{{16, 16}}});
    CHECK(draftOf(lampsOf(R"("width":96,"height":96,"ellipse":true)")).lamps.at(0).radius == 3);
    CHECK(draftOf(lampsOf(R"("properties":[{"name":"Color","value":"#FF10A0c0"},{"name":"radius","value":6.8}])"))
              .lamps == std::vector<Lamp>{{{8, 8}, 0x10a0c0, 7}});
    CHECK(draftOf(lampsOf(R"("properties":{"colour":"#010203"})")).lamps.at(0).colour == 0x010203);
    checkRefusal(lampsOf(R"("properties":{"color":"reddish"})"), R"(layer "walls": object 7: a light's color must)");
    checkRefusal(lampsOf(R"("properties":{"radius":96})"), "object 7: a light's radius is in tiles");
}

TEST_CASE("Tilesets and templates are found beside a Tiled map, in either format") {
    const std::map<std::string, std::string> files{
        {"sets/a.tsx", "\xef\xbb\xbf" + shapedTileset("<object width='8' height='16'/>")},
        {"sets/b.tsj", R"({"type":"tileset","tiles":[{"id":3,"type":"coin"},
            {"id":0,"objectgroup":{"objects":[{"polygon":[{"x":8,"y":0},{"x":16,"y":0},{"x":16,"y":16},{"x":8,"y":16}]}]}}]})"},
        {"old.json", R"({"tilewidth":16,"tiles":{"0":{"objectgroup":{"objects":[{"width":16,"height":4}]}}}})"},
        {"parts/coin.tx", R"(<template><tileset firstgid="1" source="../sets/b.tsj"/>
            <object gid="4" width="8" height="8"/></template>)"},
        {"parts/lamp.tj",
         R"({"type":"template","object":{"name":"light","properties":{"radius":9,"color":"#0000ff"}}})"}};
    const std::string json = tiledJson({3, 1}, R"({"type":"tilelayer","name":"walls","data":[1,11,21]},
        {"type":"objectgroup","objects":[{"template":"parts/coin.tx","x":12,"y":12},
          {"template":"parts/lamp.tj","x":1,"y":2,"properties":[{"name":"radius","value":2}]}]})",
                                       R"({"firstgid":1,"source":"sets\/a.tsx"},{"firstgid":11,"source":"sets\\b.tsj"},
        {"firstgid":21,"source":"old.json"},{"firstgid":31,"source":":/automap-tiles.tsx"})");
    const std::string xml = tmx({3, 1}, R"(<tileset firstgid="1" source="sets/a.tsx"/>
        <tileset firstgid="11" source="sets/b.tsj"/><tileset firstgid="21" source="old.json"/>)" +
                                            csvLayer("walls", "1,11,21") + objectLayer("", R"(
        <object template="parts/coin.tx" x="12" y="12"/><object template="parts/lamp.tj" x="1" y="2">
          <properties><property name="radius" value="2"/></properties></object>)"));
    for (const std::string& map : {json, xml}) {
        const Draft draft = draftOf(readMap(map, {}, files));
        CHECK(wrongPixels(draft.mask, [](int x, int y) { return x < 32 ? x < 8 || x >= 24 : y < 4; }) == 0);
        CHECK(draft.coins == std::vector<Pixel>{{16, 8}});
        CHECK(draft.lamps == std::vector<Lamp>{{{1, 2}, 0x0000ff, 2}});
        CHECK(draft.faults.empty());
    }
}

TEST_CASE("A Tiled map that lacks a file or has a mark outside it is shown, but not played") {
    const std::string rest = csvLayer("walls", "0,0,1") +
                             objectLayer("", "<object name='start' x='8' y='8'/><object name='exit' x='24' y='8'/>");
    CHECK(problemWith(readMap(tmx({3, 1}, rest))).empty());
    const Result<Draft> lacking = readMap(tmx({3, 1}, "<tileset firstgid='1' source='gone.tsx'/>" + rest));
    CHECK(wallRows(lacking) == "..#/");
    CHECK(problemWith(lacking) == "the tileset gone.tsx is missing: put it there, or embed it in the map");
    CHECK(contains(problemWith(readMap(tmx({3, 1}, rest + objectLayer("", "<object template='a.tx'/>")))),
                   "the template a.tx is missing"));
    CHECK(problemWith(readMap(tmx({3, 1}, rest + objectLayer("Loot", "<object id='4' name='coin' x='-1' y='8'/>")))) ==
          R"(the coin at -1,0 is outside the map (layer "Loot", object 4))");
}

TEST_CASE("A file that is no tileset is refused without being quoted or waited for") {
    for (const std::string content : {"secret", "<secret>1</secret>", "<secret", R"({"type":"secret"})", "{secret}"}) {
        const std::string message =
            wallRows(readMap(tmx({1, 1}, "<tileset source='x'/>" + csvLayer("walls", "1")), {}, {{"x", content}}));
        CAPTURE(message);
        CHECK(message.starts_with("the tileset x: "));
        CHECK(!contains(message, "secret"));
    }
}

TEST_CASE("A broken Tiled map is refused with the place and the cause") {
    for (const std::string way : {"isometric", "staggered", "hexagonal"}) {
        checkRefusal(readMap("<map orientation='" + way + "'/>"), "it is " + way + ", and only orthogonal");
        checkRefusal(readMap(R"({"orientation":")" + way + "\"}"), "it is " + way + ", and only orthogonal");
    }
    checkRefusal(readMap("<map>\n<layer>\n</map>"), "line 3: the XML is broken");
    checkRefusal(readMap("{\n\"a\":1,,}"), "line 2: the JSON is broken");
    checkRefusal(readMap("<tileset/>"), "it is a Tiled tileset, not a map");
    checkRefusal(readMap("<feed/>"), "not a Tiled map");
    checkRefusal(readMap(tmx({1, 1}, "", {0, 16})), "its tilewidth is not a whole number from 1 to 4096");
    checkRefusal(readMap(tmx({2, 2}, csvLayer("walls", "1,1,1"))),
                 R"(layer "walls": its data has 3 tiles, but 2 by 2)");
    checkRefusal(readMap(tmx({1, 1}, csvLayer("walls", "1,1"))), "larger than the 1 tiles");
    for (const std::string id : {"-1", "4294967296", "1.5", "x"}) {
        checkRefusal(readMap(tmx({2, 1}, csvLayer("walls", "0," + id))), '"' + id + "\", number 2 in its data");
    }
    checkRefusal(readMap(tmx({1, 1}, base64Layer("walls", "", "A!=="))), "not base64");
    checkRefusal(readMap(tmx({1, 1}, base64Layer("walls", "lzma", "AAAA"))), "\"lzma\", is not zlib");
    for (const std::string compression : {"zlib", "gzip", "zstd"}) {
        const std::string cut = packedTiles("abcd", compression).substr(0, 12);
        checkRefusal(readMap(tmx({1, 1}, base64Layer("walls", compression, cut))), "compressed data is damaged");
    }
    for (const std::string number : {"nan", "inf", "1e999", "-5e9", "1,5", ""}) {
        checkRefusal(readMap(tmx({1, 1}, objectLayer("walls", "<object id='3' x='" + number + "'/>"))),
                     R"(layer "walls": object 3: its x is not a number)");
    }
    checkRefusal(readMap(tmx({1, 1}, shapedTileset("<object id='2'><polygon points='0,0 4'/></object>"))),
                 "tileset 1: tile 0: object 2: its polygon has");
}

TEST_CASE("A Tiled map past a limit of size is refused") {
    checkRefusal(readMap(tmx({1025, 1}, "")), "too large: 1025 by 1 tiles");
    checkRefusal(readMap(tmx({2'000'000'000, 2'000'000'000}, "")), "too large");
    checkRefusal(readMap(tmx({1, 1}, "<layer width='99999' height='99999'/>")), "too large");
    checkRefusal(readMap(infiniteTmx(chunkLayer("walls", {{{-1000, 0}, "1,0,0,0"}, {{24, 0}, "1,0,0,0"}}))),
                 "too large: 1025 by 1 tiles");
    CHECK(readMap(infiniteTmx(chunkLayer("walls", {{{-1000, 0}, "1,0,0,0"}, {{23, 0}, "1,0,0,0"}}))));

    const std::string zeros(4 * 1024 * 1024, '\0');
    for (const std::string compression : {"", "zlib", "gzip", "zstd"}) {
        const std::string text = packedTiles(zeros.substr(0, 40000), compression);
        checkRefusal(readMap(tmx({9, 9}, base64Layer("walls", compression, text))), "larger than the 81 tiles");
    }
    const std::string largest = base64Layer("walls", "zstd", packedTiles(zeros, "zstd"));
    checkRefusal(readMap(tmx({1024, 1024}, repeated(largest, 17))), "would inflate to 17825792 tiles");
    CHECK(readMap(tmx({1024, 1024}, largest + repeated(base64Layer("unused", "zstd", "!"), 30))));
}

TEST_CASE("A Tiled map with too much of anything is refused") {
    const auto with = [](const std::string& body) { return readMap(tmx({64, 1024}, body)); };
    checkRefusal(with(repeated("<group>", 100'000) + repeated("</group>", 100'000)), "nested more than 64 deep");
    checkRefusal(readMap("{\"a\":" + repeated("[", 100'000)), "nested more than 64 deep");
    checkRefusal(with("<a b='" + std::string(9'000'000, 'c') + "'/>"), "line 1: it has too long a tag");
    checkRefusal(readMap("{" + std::string(1'000'000, '\n') + "}"), "too long a value, or too many blanks");
    checkRefusal(with(repeated("<a b='' c='' d=''/>", 250'000)), "more than 1000000 elements");
    checkRefusal(readMap("{" + repeated(R"("":0,)", 1'000'001)), "more than 1000000 values");
    checkRefusal(with(repeated("<group/>", 1025)), "more than 1024 layers");
    checkRefusal(with(repeated("<tileset/>", 257)), "more than 256 tilesets");
    checkRefusal(with(objectLayer("", repeated("<object/>", 50'001))), "more than 50000 objects");
    checkRefusal(with("<tileset><tile id='0' type='coin'/></tileset>" + csvLayer("walls", repeated("1,", 65536))),
                 "more than 50000 objects");
    checkRefusal(with(objectLayer("", "<object><polygon points='" + repeated("1,1 ", 200'001) + "'/></object>")),
                 "more than 200000 points");
    checkRefusal(
        with(objectLayer("walls", "<object><polygon points='" + repeated("0,0 9,16000 ", 9000) + "'/></object>")),
        "drawing them takes over");
    checkRefusal(readMap(tmx({1, 1}, shapedTileset("<object width='2000' height='1'/>") + csvLayer("walls", "1"))),
                 "the tile at 0,0: its collision shapes spread over more than 64 tiles");
    std::string tilesets;
    for (int index = 0; index < 257; ++index) {
        tilesets += fmt::format("<tileset source='{}'/>", index);
    }
    checkRefusal(with(tilesets), "more than 256 files");
}

TEST_CASE("XML entities in a Tiled map are not expanded") {
    const std::string map = "<!DOCTYPE map [<!ENTITY name 'walls'>]>" + tmx({1, 1}, csvLayer("&name;", "1"));
    checkRefusal(readMap(map), "it declares XML entities");
    CHECK(readMap("\n<?xml version='1.0'?><!DOCTYPE map SYSTEM 'map.dtd'>" + tmx({1, 1}, csvLayer("walls", "1"))));
}

TEST_CASE("A tile's collision shape may come from a template, which is found from its tileset") {
    const std::string shapes = "<object template='parts/edge.tx' x='0' y='3'/>";
    const std::string edge = "<template><object width='16' height='2'/></template>";
    const std::map<std::string, std::string> files{
        {"parts/edge.tx", edge},
        {"sets/a.tsx", shapedTileset("<object template='edge.tj' y='3' width='16'/>")},
        {"sets/edge.tj", R"({"type":"template","object":{"width":4,"height":2}})"},
        {"loop.tsx", shapedTileset("<object template='loop.tx' y='3'/>")},
        {"loop.tx", "<template><tileset source='loop.tsx'/><object width='16' height='2'/></template>"}};
    for (const std::string& tileset : {shapedTileset(shapes), std::string("<tileset source='sets/a.tsx'/>"),
                                       std::string("<tileset source='loop.tsx'/>")}) {
        const Draft draft = draftOf(readMap(tmx({1, 1}, tileset + csvLayer("walls", "1")), {}, files));
        CHECK(wrongPixels(draft.mask, [](int /*x*/, int y) { return y == 3 || y == 4; }) == 0);
    }
    checkRefusal(readMap(tmx({1, 1}, shapedTileset(shapes) + csvLayer("walls", "1"))),
                 "the template parts/edge.tx is missing");
}

TEST_CASE("The sample Tiled maps can be played, and are the same as TMX and as JSON") {
    const Draft xml = draftOf(readDraftFile(MAZERACE_SAMPLES "/tiled-1.tmx", {}));
    const Draft json = draftOf(readDraftFile(MAZERACE_SAMPLES "/tiled-1.tmj", {}));
    CHECK(wallRows(xml) == "#######/##...##/#..#..#/#.....#/#######/");
    CHECK(wallRows(json) == wallRows(xml));
    CHECK(wrongPixels(json.mask, [&](int x, int y) { return xml.mask.solid({x, y}); }) == 0);
    for (const Draft* draft : {&xml, &json}) {
        CHECK(draft->starts == std::vector{middleOf({1, 3})});
        CHECK(draft->exits == std::vector{middleOf({5, 3})});
        CHECK(draft->coins == std::vector{middleOf({3, 1})});
        CHECK(draft->teleporters == std::vector{middleOf({5, 2})});
        CHECK(draft->lamps == std::vector<Lamp>{{middleOf({3, 3}), 0x40c0ff, 3}});
    }
    CHECK(problemWith(xml).empty());
}

TEST_CASE("The observatory that we ship can be played, with its tileset's shapes and marks") {
    const Draft draft = draftOf(readDraftFile(MAZERACE_SAMPLES "/../../assets/maps/observatory.tmx", {}));
    CHECK(problemWith(draft).empty());
    CHECK(draft.coins.size() == 11);
    CHECK(draft.teleporters.size() == 1);
    CHECK(draft.lamps.size() == 12);
    CHECK(wrongPixels(draft.mask, [&](int x, int y) { return draft.wallTiles[tileOf(Pixel{x, y})] != 0; }) > 0);
}

} // namespace mazerace::maps
