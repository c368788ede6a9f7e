"""mazerace-tool env, and the Gymnasium wrapper over it."""

import json
import shlex
import sys
import warnings
from importlib import import_module
from importlib.util import find_spec

from harness.case import BAD_INPUT, SHORT_MATCH, SystemTest
from harness.process import Process
from harness.sandbox import BIN, ROOT

sys.path.append(str(ROOT / "examples"))
example = import_module("bot")

MODES = ["race", "expedition", "spelunk", "haunt"]

# Turns every 12 ticks of racing, and fires. It is both a program for sim and a policy for env.
ZIGZAG = """
import json, sys
def act(seen):
    turn = (seen["tick"] - 180) // 12
    return {} if seen["you"]["hindered"] else {"x": turn * 7 % 3 - 1, "y": turn * turn % 5 / 2 - 1, "fire": turn % 360}
if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(act(json.loads(line))), flush=True)
"""


class Env(Process):
    def __init__(self, box, *flags):
        super().__init__([str(word) for word in (BIN / "mazerace-tool", "env", *flags)], box.environment)
        box.callback(self.close)

    def send(self, line):
        count = len(self.out)
        print(line, file=self._child.stdin, flush=True)
        return json.loads(self.wait_for("a reply", lambda: self.out[count] if len(self.out) > count else None))

    def reset(self, seed):
        return self.send(json.dumps({"reset": seed}))

    def step(self, *actions):
        return self.send(json.dumps({"step": actions}))

    def play(self, seed, act):
        """All the replies of an episode."""
        replies = [self.reset(seed)]
        while not replies[-1]["match"]:
            replies.append(self.step(*(act(agent["observation"]) for agent in replies[-1]["agents"])))
        return replies

    def hang_up(self):
        self._child.stdin.close()


def explorer():
    """The example bot, for any number of seats."""
    mazes = {}

    def act(seen):
        key = seen["you"]["seat"], seen["stage"]["floor"], seen["maze"]["index"]
        if key not in mazes:
            mazes[key] = example.Explorer(seen["maze"])
        return mazes[key].step(seen)
    return act


def seen_in(reply, agent=0):
    return reply["agents"][agent]["observation"]


def endings_in(reply):
    return [(agent["terminated"], agent["truncated"]) for agent in reply["agents"]]


class Episodes(SystemTest):
    def test_each_mode_is_the_game_that_sim_plays(self):
        zigzag = {"__name__": "zigzag"}
        exec(ZIGZAG, zigzag)
        (self.box.folder / "zigzag.py").write_text(ZIGZAG)
        program = "exec:" + shlex.join([sys.executable, str(self.box.folder / "zigzag.py")])
        for mode in MODES:
            with self.subTest(mode):
                flags = ["--mode", mode, "--floors", 1, "--time-limit", 6]
                [line] = self.box.run(BIN / "mazerace-tool", "sim", "--players", f"{program},normal,{program}",
                                      "--seed", "same", "--json", *flags)
                expected = json.loads(line)
                for seat in 0, 2:
                    expected["players"][seat]["skill"] = "agent"
                env = Env(self.box, "--players", "agent,normal,agent", *flags)
                self.assertEqual(env.play("same", zigzag["act"])[-1]["match"], expected)

    def test_rewards_add_up_to_the_points_and_some_agent_always_has_control(self):
        env = Env(self.box, "--players", "agent,easy,agent", "--floors", 2, "--maze-size", 5, "--repeat", 3)
        *replies, last = env.play("rewards", explorer())
        for index, seat in enumerate([0, 2]):
            player = last["match"]["players"][seat]
            self.assertEqual(player["floors_finished"], 2)
            self.assertEqual(sum(reply["agents"][index]["reward"] for reply in [*replies, last]), player["points"])
        for reply in replies:
            self.assertIn(None, [agent["observation"]["you"]["hindered"] for agent in reply["agents"]])
            self.assertEqual(endings_in(reply), [(False, False)] * 2)
        self.assertEqual(endings_in(last), [(True, False)] * 2)
        events = [event for reply in [*replies, last] for event in seen_in(reply)["events"]]
        self.assertEqual([event for event in events if "floor" in event], ["floor_began", "floor_ended"] * 2)
        self.assertIn("reset", env.step({}, {})["error"])

    def test_a_repeat_is_that_many_single_steps_and_loses_no_tile(self):
        def told(replies, field):
            return [tile for reply in replies for tile in seen_in(reply)[field]]

        single, repeating = Env(self.box), Env(self.box, "--repeat", 40)
        moves = [{"x": 1}, {"y": 1}, {"x": -1}, {"y": -1}] * 2
        small = [single.reset("hold"), *(single.step(move) for move in moves for _ in range(40))]
        large = [repeating.reset("hold"), *(repeating.step(move) for move in moves)]
        self.assertEqual([reply["held_ticks"] for reply in large], [0] + [40] * 8)
        self.assertEqual([seen_in(reply)["you"] for reply in large], [seen_in(reply)["you"] for reply in small[::40]])
        for field in "tiles", "lit_tiles":
            self.assertTrue(told(large[1:], field))
            self.assertEqual(told(large, field), told(small, field))

    def test_a_seed_repeats_its_episode_and_numbers_the_next(self):
        env = Env(self.box, "--players", "agent,normal", "--seed", "flag", "--repeat", 6, "--max-steps", 30)
        self.assertEqual(env.play(None, explorer())[-1]["match"]["seed"], "flag")
        first = env.play(7, explorer())
        following = env.play(None, explorer())
        self.assertEqual([first[-1]["match"]["seed"], following[-1]["match"]["seed"]], ["7", "7-2"])
        self.assertNotEqual(first[0], following[0])
        env.reset("abandoned")
        self.assertEqual(env.play("7", explorer()), first)

    def test_the_step_limit_truncates_and_the_last_life_terminates(self):
        replies = Env(self.box, "--max-steps", 5).play("cut", lambda seen: {})
        self.assertEqual([endings_in(reply) for reply in replies], [[(False, False)]] * 5 + [[(False, True)]])

        env = Env(self.box, "--mode", "haunt", "--players", "agent,expert", "--repeat", 60)
        last = env.play("lives", lambda seen: {"x": 1})[-1]
        self.assertEqual(endings_in(last), [(True, False)])
        self.assertEqual([score["lives"] > 0 for score in seen_in(last)["scores"]], [False, True])


class Mistakes(SystemTest):
    def test_a_bad_request_is_named_and_changes_nothing(self):
        env, untroubled = (Env(self.box, "--players", "agent,easy,agent", "--max-steps", 2) for _ in range(2))
        self.assertIn("no episode", env.step({}, {})["error"])
        self.assertEqual(env.reset("kept"), untroubled.reset("kept"))
        for line, cause in [("", "not a JSON object"), ("step", "not a JSON object"), ("{}", '"reset" or "step"'),
                            ('{"reset": 1, "step": []}', "either"), ('{"reset": 1.5}', "whole number"),
                            ('{"reset": " "}', "empty"), (json.dumps({"reset": "s" * 65}), "64 characters"),
                            ('{"step": {"x": 1}}', "list of 2"), ('{"step": [{}]}', "list of 2"),
                            ('{"step": [{"x": 1}, 4]}', "action 1 is not a JSON object"),
                            ('{"step": [{"x": "1"}, {}]}', '"x" is not a number'),
                            ('{"step": [{}, {"y": 2}]}', 'action 1 has "y" out of range'),
                            ('{"step": [{"order": "fly"}, {}]}', '"order"'),
                            ('{"step": [{}, ' + "[" * 30000 + "]" * 30000 + "]}", "action 1"),
                            ('{"reset": "other"}'.ljust(65537), "65536 bytes")]:
            self.assertIn(cause, env.send(line)["error"])
        self.assertEqual(env.send('{"step": [{"x": 1}, {}]}'.ljust(65536)), untroubled.step({"x": 1}, {}))
        self.assertEqual(env.step({}, {}), untroubled.step({}, {}))
        env.hang_up()
        env.succeed()

    def test_bad_flags_are_named(self):
        for flags, cause in [(["--players", "easy"], "needs an agent"), (["--players", "agent,exec:cat"], ", agent"),
                             (["--repeat", 601], "--repeat"), (["--max-steps", 0], "--max-steps"),
                             (["--mode", "haunt", "--generator", "cavern"], "--generator")]:
            self.assert_complains(Env(self.box, *flags), BAD_INPUT, cause)
        self.assert_complains(self.box.start("mazerace-tool", "sim", "--players", "agent"), BAD_INPUT, '"agent"')


class Gymnasium(SystemTest):
    def make(self, *flags, **options):
        if not find_spec("gymnasium"):
            self.skipTest("this Python has no gymnasium")
        env = import_module("gymnasium").make("mazerace_gym:Mazerace-v0", flags=flags,
                                              tool=str(BIN / "mazerace-tool"), **options)
        self.addCleanup(env.close)
        return env

    def test_its_own_checker_has_not_even_a_warning_in_any_mode(self):
        for mode in MODES:
            env = self.make("--mode", mode, rivals=["easy"])
            with warnings.catch_warnings():
                warnings.simplefilter("error")
                import_module("gymnasium.utils.env_checker").check_env(env.unwrapped)

    def test_every_observation_of_an_episode_is_in_its_space_and_lit_around_the_agent(self):
        for mode in MODES:
            env = self.make("--mode", mode, "--time-limit", "20", "--floors", "2")
            env.action_space.seed(1)
            observation, info = env.reset(seed=1)
            while "match" not in info:
                observation, _, terminated, _, info = env.step(env.action_space.sample())
                self.assertIn(observation, env.observation_space)
                self.assertEqual(observation["picture"][:2, 8, 7:10].sum(axis=0).tolist(), [1, 1, 1])
            self.assertTrue(terminated)

    def test_the_picture_has_what_is_lit_or_glints_and_no_more(self):
        observation, info = self.make(*SHORT_MATCH).reset(seed=3)
        seen = info["seen"]

        def drawn(*layers):
            rows, columns = observation["picture"][list(layers)].sum(axis=0).nonzero()
            return {(int(seen["you"]["x"]) + x - 8, int(seen["you"]["y"]) + y - 8) for x, y in zip(columns, rows)}

        self.assertEqual(drawn(0, 1), set(map(example.tile_of, seen["lit_tiles"])))
        self.assertLess(drawn(0), {example.tile_of(tile) for tile in seen["tiles"] if tile["floor"]})
        self.assertEqual(drawn(2), set(map(example.tile_of, seen["clues"]["glints"])))
