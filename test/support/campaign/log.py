"""What a campaign has done so far: a line of JSON for its first seed, and one for each program."""

import json
import random
import sys


class Log:
    def __init__(self, path, first):
        """Without a first seed, a new log draws one."""
        # The last piece is empty, or a line that an interruption has cut short.
        lines = path.read_text().split("\n")[:-1] if path.exists() else []
        if not lines:
            lines = [json.dumps(random.randrange(10**6, 10**9) if first is None else first)]
        try:
            self.first = int(lines[0])
            self.outcomes = {(kind, seed): outcome
                             for kind, seed, outcome in map(json.loads, lines[1:])}
        except (ValueError, TypeError):
            sys.exit(f"error: {path} is not a campaign's log")
        if first not in (None, self.first):
            sys.exit(f"error: the campaign in {path.parent} starts at the seed {self.first}; "
                     "give another --folder")
        mended = path.with_suffix(".new")
        mended.write_text("".join(f"{line}\n" for line in lines))
        self._file = mended.replace(path).open("a")

    def add(self, kind, seed, outcome):
        self.outcomes[kind, seed] = outcome
        print(json.dumps([kind, seed, outcome]), file=self._file, flush=True)
