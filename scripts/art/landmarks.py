"""Small things to find one's way by: eight for each theme's floor, and five for its walls. None of them blocks."""

from PIL import Image

from palette import (BILE, BONE, CLAY, CRYSTAL, FIRE, FROST, GOLD, INK, LAPIS, MINT, MOSS, QUARTZ, STEEL, VIOLET, Ramp,
                     glowing)
from pixels import centred

# Digits are steps of the theme's own stone.
LEGEND = {
    "k": INK[1], "b": BONE[0], "B": BONE[1], "W": BONE[2], "m": MOSS[1], "M": MOSS[3], "N": MOSS[5],
    "d": glowing(CRYSTAL[1]), "c": glowing(CRYSTAL[2]), "C": glowing(CRYSTAL[3]), "D": glowing(CRYSTAL[4]),
    "r": FIRE[1], "R": FIRE[2], "e": glowing(FIRE[1]), "f": glowing(FIRE[2]), "F": glowing(FIRE[3]),
    "y": glowing(FIRE[5]), "s": STEEL[0], "S": STEEL[2], "i": FROST[2], "I": FROST[5], "J": FROST[7],
    "p": CLAY[2], "P": CLAY[5], "g": glowing(MINT[3]), "G": glowing(MINT[4]), "v": glowing(VIOLET[3]),
    "V": glowing(VIOLET[4]), "q": glowing(QUARTZ[3]), "Q": glowing(QUARTZ[5]), "U": glowing(QUARTZ[7]),
    "z": QUARTZ[2], "Z": QUARTZ[5], "a": glowing(BILE[1]), "A": glowing(BILE[3]),
    "l": LAPIS[2], "L": LAPIS[3], "o": GOLD[1], "O": GOLD[2], "w": glowing(LAPIS[4]), "x": glowing(FROST[6]),
}

PICTURES = {
    "skull": ".BWWB..... BWWWBb.... BkBkBb.... BBbBb1...B .B1B1...B1 .1.1..BB1. ......B1..",
    "bones": "B....B... BBBBBB... B1111B... 1....1.B. ......B1. ..b..B1.. ..1.BB... ....11...",
    "crack": "1......... .11....... ..61...1.. ...1011... ...1.66... ..1..1.... ..6...11.. .......61.",
    "rubble": "..76...... .7654...6. .1111...1. ......76.. 6....7554. 1.65.1111. ..11......",
    "grate": "11111111 1sSsSsS6 1kSkSkS6 1kSkSkS6 1kSkSkS6 1sSsSsS6 .6666666",
    "rune": "..2222.. .2.66.2. 2.2..2.2 2..22..2 2..22..2 2.2662.2 62....26 .622226. ..6666..",
    "candles": "..y..... ..F..... ..W...y. ..B...F. y.B...W. F.Bb..B. WbBb.bBb B111..11 1.......",
    "shards": "..PPp..... .Pkkpp.... .PPPpp..P. .PPppp..1. ..ppp1.Pp. ..111..11.",
    "fern": "...N..... N..M..N.. .M.M.M..N ..MMM..M. NM.M.MM.. ..mMm.... ..mmm....",
    "flowers": ".W....... WRW...W.. .M...WRW. .M.W..M.. .mWRW.m.. ...M..... ...m.....",
    "toadstools": ".RWR..... RRRRW.... rrrrr.RW. ..B..rrrr ..B...B.. .111..1..",
    "puddle": "..11111... .1iiiii11. 1iiIIiiii1 1iiiiiIii6 .6iiiii66. ..66666...",
    "crystals": "....D.... ...CDc... ...CCd..D D..CCd.Cc Cc.Ccd.cd .cdCcdcd. .cdccdd1. .111111..",
    "splinters": ".D...... .Cd..... .cd...D. .11..Cd. ...C.11. ...1....",
    "glowcaps": ".CDC..... ccccd.... ..b...CD. ..b..dccd ..b...b.. .111..1..",
    "flake": "...J... .J.J.J. ..JIJ.. JJI.IJJ ..JIJ.. .J.J.J. ...J...",
    "drift": "...JJJ.... .JJJJJJJ.. JJJJJJIJJ. IIJJIIIIII .iiiiiiii.",
    "vent": "..1111.. .1eeee1. 1efFFfe1 1eFyFfe1 .6effe6. ..6666..",
    "coals": "..1f..... .1kF1..e. 1fk1k1... .1e1f1.1. f.111.1F1 .......1.",
    "banner": "sSSSSSSs .rRRRRr. .rRBBRr. .rRBBRr. .rRRRRr. .rR11Rr. .r1..1r.",
    "niche": "..6666.. .6kkkk6. 6kkBWkk6 6kBWWBk6 6kkBkBk6 6kkBBkk6 77777777",
    "chains": "s....s S....S s....s S....S s...S.S S....S. .S....",
    "bars": "66666666 6kSkSkS1 6kSkSkS1 6kSkSkS1 6ksksks1 11111111",
    "split": "..k... ..k6.. ...k.. ..kk6. .k6.k. .k..k6 k6....",
    "vines": "MNMmMNMmM mM.NM.mN. .M..m..M. .NM.M..m. .m..N..MN .M.....m. .N.......",
    "mask": ".66666. 6777776 6kk7kk6 6777776 .6kkk6. .16661.",
    "geode": "...D..... ..CDc..D. D.CCd.Cc. CcCcdCcd. .cdcdcd1. ..11111..",
    "icicles": "JJJJJJJJJJ JIJJ.JIJJI J.JI.J.JI. I.J..I.J.. ..J....I.. ..I.......",
    "sconce": "...F... ..FyF.. ..fyf.. .sSSSs. ..sSs.. ...s... ...s...",
    "lantern": "..sSs.. ...s... .sSSSs. .sCDCs. .scDcs. .sSSSs.",
    "foxfire": ".gGg..... ggGgg.gG. ..B..gggg ..B...B.. .11.G.1.. ....1....",
    "amethyst": "..V...... .VVv...V. .Vvv..Vv. .vVv.Vvv. V.vvvvv1. v111111..",
    "spout": ".66666. .6kFk6. .1fFf1. ..fFe.. ..fFe.. ..eFf.. ..fyf.. .efFfe.",
    "sun": "....2.... .2..2..2. ..22222.. ..27772.. 222727222 ..27772.. ..22222.. .2..2..2. ....2....",
    "drum": "..77777... .7666667.. .7666667.. .3777773.. .3535343.7 .3535342.2 ..222222..",
    "coil": "22222222 27777772 27222272 27277272 27272272 27277777 27222222",
    "tuft": "..M..N. N.M.M.. .MmMm.M ..mmmM.",
    "frieze": "7777777777 2222.2222. 2..2.2..2. 2.22.2.22. 2....2.... 2222222222",
    "idol": ".777777. 76666663 7kk66kk3 76633663 .6kkkk3. .666663. 33333333",
    "quartz": "...7.... ..7Zz... ..ZZz.7. 7.ZZzZz. ZzZzzz1. .11111..",
    "nodule": "..2222.. .277772. 27zZZz72 27Z7zz72 .277772. ..1111..",
    "rings": "..3333.. .366663. 36333363 36377363 36333363 .366663. ..3333..",
    "stumps": "..7...... .763..... .763...7. 76632.763 66532.652 .111..11.",
    "cluster": "...U..... ..QUq..U. U.QQq.Qq. QqQqqQqq. .qqqqqq1. ..11111..",
    "ribcage": "..b.b.b... .B.B.B.b.. .B.B.B.B.. bBBBBBBBbb .B1B1B1B11 .b.b.b.1.. ..1.1.1...",
    "ammonite": "..6666.. .611116. 61666616 61611616 61666116 .611166. ..66661.",
    "pit": "..1111.. .100001. 10000001 10000006 .600006. ..6666..",
    "polyps": ".A..... .a...A. .m.A.a. .m.a.m. .1.m.1. ...1...",
    "eye": "..kkkkk.. .kaAkAak. kaAAkAAak .kaAkAak. ..kkkkk..",
    "maw": ".kkkkkkk. kWkWkWkWk kBkkkBkBk kkkkkkkkk kkBkkkBkk kWWkWkWWk .kkkkkkk.",
    "lotus": "....o.... .o.olo.o. .loLlLol. .lLoloLl. ..lLoLl.. ...ooo... .ooooooo.",
    "lozenge": "....o.... ...olo... ..olLlo.. .olLoLlo. olLo1oLlo .olLoLlo. ..olLlo.. ...olo... ....o....",
    "cartouche": ".ooooooooo.o ollllllllloo olololloolo1 ollolololloo olololloolo1 ollllllllloo .ooooooooo.o",
    "steps": "....66.... ....22.... ..666666.. ..222222.. 6666666666 2222222222",
    "gaze": "llllllllll lllOOOOlll lOOWkkWOOl OWWWkkWWWO lOOWWWWOOl lllOOOOlll llllllllll",
    "wings": "llllllllllll OOOllOOllOOO lOOOORROOOOl llOoORROoOll llllloolllll llllllllllll",
    "jackal": "OkOOOkO OkkOkkO OkkkkkO OkWkWkO OOkkkOO OOOkOOO ooooooo",
    "brazier": "kkkFkkk kkFyFkk kkfyfkk kOOOOOk kkoOokk kkkOkkk kkoookk",
    "rug": """.oooooooooo. BorrrrrrrroB .orrlRRlrro. BorlRooRlroB .orlRooRlro. BorrlRRlrroB .orrrrrrrro. BooooooooooB
              .1111111111.""",
    "books": "......lll. .bBB.BlLl1 bBbB1Blll1 bBBB1Bbbb1 rrrrrrr11. .111111...",
    "cobweb": "bbbbbbbbb. bb..b..b.. b.b.b.b... b..bb.b... bbbbb.b... b....b.... b.bbb.b... bb.....b.. b.........",
    "hole": "..1.11... .10100116 100000001 .10000016 1001001.. .66.666..",
    "trapdoor": "1111111111 1545454541 1ss5454541 1545454S41 154545S4S1 1ss5454S41 1545454541 1111111111",
    "paws": "......1.1. .......2.. ......222. 1.1....... .2........ 222.......",
    "lady": "oOOOOOOo OkkppkkO OkpWWpkO OkpgWgkO OkkWWkkO OkrRRrkO oOOOOOOo",
    "lord": ".oOOOo. OlkkklO OkkkkkO OlfBflO OlBBBlO OkkWkkO .oOOOo.",
    "candelabra": "...y... y..F..y F..W..F W..W..W O..O..O .OOOOO. ...o...",
    "window": "..1111.. .1wx1w1. 1wxw1ww1 11111111 1xww1wx1 1www1xw1 66666666",
    "shelves": "6666666666 1RlMkOrLk1 1RlMBOrLB1 6666666666 1LkrOMMlR1 1LBrOMklR1 4444444444",
}

CHOICES = {
    "crypt": "skull bones crack rubble grate rune candles shards  banner niche chains bars sconce",
    "ruin": "fern flowers toadstools puddle rubble foxfire shards fern  vines mask vines foxfire bars",
    "crystal": "crystals amethyst glowcaps puddle rubble crack crack bones  geode split amethyst mask split",
    "ice": "flake drift crack skull splinters drift rune crack  icicles icicles lantern icicles niche",
    "ember": "vent coals skull crack rubble grate bones rubble  spout chains mask split bars",
    "temple": "sun drum coil tuft crack fern rubble tuft  vines idol frieze vines sconce",
    "geode": "quartz nodule rings stumps crack rubble amethyst crack  cluster split amethyst split niche",
    "deep": "ribcage ammonite pit polyps crack skull rubble crack  eye maw split chains niche",
    "pyramid": "lotus lozenge cartouche steps crack rubble shards crack  gaze wings jackal brazier split",
    "manor": "rug books cobweb hole trapdoor paws rug crack  lady lord candelabra window shelves",
}


def cells(theme: str, stone: Ramp) -> list[Image.Image]:
    legend = LEGEND | {str(level): colour for level, colour in enumerate(stone)}
    return [centred(PICTURES[name], legend, 16 if index < 8 else 8)
            for index, name in enumerate(CHOICES[theme].split())]
