"""Turn saved benchmark runs into one Markdown page and its charts. A run's name is its file's."""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

import charts

OPERATIONS = {
    "exchange": "X25519 exchange",
    "x_keygen": "X25519 key generation",
    "ed_keygen": "Ed25519 key generation",
    "sign": "Sign 32 bytes",
    "verify_new": "Verify, new key",
    "verify_reused": "Verify, reused key",
    "exchange_reused": "X25519 exchange, frequent peer",
    "sign_1mib": "Sign 1 MiB",
    "verify_1mib": "Verify 1 MiB",
    "exchange_busy": "Exchange beside a busy thread",
    "jwt_encode": "PyJWT encode",
    "jwt_decode": "PyJWT decode",
}
CHARTED = list(OPERATIONS)[:6]
PEERS = ["AWS-LC", "PyNaCl", "cryptography"]
# The operations that are summed, and the gain in percent that AWS reported.
GAINS = {
    "Sign": (["sign"], 108),
    "Verify, new key": (["verify_new"], 37),
    "Key generation and exchange": (["x_keygen", "exchange"], 113),
}


@dataclass
class Run:
    name: str
    host: dict
    times: dict[str, dict[str, float]]  # microseconds, by contender and then by operation

    @property
    def ours(self):
        return self.times[self.host["backend"]]

    @classmethod
    def load(cls, path):
        saved, times = json.loads(path.read_text()), {}
        for entry in saved["benchmarks"]:
            contender = times.setdefault(entry["params"]["name"], {})
            contender[entry["group"]] = entry["stats"]["min"] * 1e6
        run = cls(path.stem, saved["machine_info"], times)
        if missing := set(CHARTED) - set(run.ours) | {"portable"} - set(times):
            raise ValueError(f"it lacks {', '.join(sorted(missing))}")
        return run


def table(header, rows):
    rule = ["---", *["--:"] * (len(header) - 1)]
    return "\n".join("| " + " | ".join(row) + " |" for row in [header, rule, *rows])


def by_operation(columns, form=lambda value: f"{value:,.1f}"):
    rows = [
        [label, *(form(column[op]) if op in column else "" for column in columns.values())]
        for op, label in OPERATIONS.items()
        if any(op in column for column in columns.values())
    ]
    return table(["Operation", *columns], rows)


def chart(folder, name, columns, axis, title, **style):
    series = {label: [column[op] for op in CHARTED] for label, column in columns.items()}
    charts.bars(
        folder / f"{name}.svg", [OPERATIONS[op] for op in CHARTED], series, axis, title, **style
    )
    return f"![{title}]({name}.svg)"


def hosts_section(runs, prices, folder):
    times = {run.name: run.ours for run in runs}
    yield "## Hosts"
    yield "Microseconds for one Python call, on each host's own backend."
    yield by_operation(times)
    if len(runs) > 1:
        yield chart(folder, "hosts", times, "microseconds (less is better)", "Hosts side by side")
    costs = {
        run.name: {
            op: prices[run.name] / run.host["cpu_count"] / 3600 * run.ours[op] for op in CHARTED
        }
        for run in runs
        if run.name in prices
    }
    if costs:
        yield "### Cost"
        yield "A million operations, in the prices' currency, if every vCPU kept one vCPU's pace."
        yield by_operation(costs, lambda cost: f"{cost:.7f}")
        yield chart(
            folder,
            "cost",
            costs,
            "cost of a million (less is better)",
            "Cost on each host",
            form="%.6f",
        )


def host_section(run, folder):
    host = run.host
    versions = ", ".join(f"{name} {number}" for name, number in host["versions"].items())
    peers = {name: run.times[name] for name in PEERS if name in run.times}
    backends = {f"`{name}`": times for name, times in run.times.items() if name not in PEERS}
    title = f"{host['cpu']}, {host['backend']}"
    yield f"## {run.name}"
    software = f"{host['python']}; {host['compiler']}; {versions}"
    yield f"{host['cpu']}, {host['cpu_count']} vCPUs. {software}."
    yield chart(
        folder,
        f"peers-{run.name}",
        {"curve25519fast": run.ours} | peers,
        "microseconds for one call (less is better)",
        title,
    )
    yield "Microseconds for one call. AWS-LC is called as bare C."
    yield by_operation(dict(sorted(backends.items(), key=lambda item: item[1]["exchange"])) | peers)


def gains_section(runs, folder):
    def gain(run, operations):
        portable, ours = (
            sum(t[op] for op in operations) for t in (run.times["portable"], run.ours)
        )
        return 100 * (portable / ours - 1)

    series = {run.name: [gain(run, operations) for operations, _ in GAINS.values()] for run in runs}
    series["AWS, reported"] = [reported for _, reported in GAINS.values()]
    rows = [
        [name, *(f"{gains[i]:+.0f}%" for gains in series.values())] for i, name in enumerate(GAINS)
    ]
    title = "What the assembly gains"
    charts.bars(folder / "gains.svg", list(GAINS), series, "% more operations a second", title)
    yield f"## {title}"
    yield (
        "Operations a second, over our portable C. AWS's figures are over its own earlier code,\n"
        "averaged over Graviton 2, Graviton 3 and Ice Lake. The baselines and the hosts differ,\n"
        "so the columns do not rank the two libraries."
    )
    yield table(["Operation", *series], rows)
    yield f"![{title}](gains.svg)"


def price(text):
    name, _, amount = text.partition("=")
    return name, float(amount)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", type=Path, help="JSON files from `make bench`")
    parser.add_argument("--prices", nargs="*", type=price, default=[], metavar="NAME=HOURLY")
    parser.add_argument("--output", type=Path, required=True, help="a folder")
    options = parser.parse_args()

    runs, prices = [], dict(options.prices)
    for path in options.runs:
        try:
            runs.append(Run.load(path))
        except (OSError, ValueError, KeyError, TypeError) as error:
            parser.error(f"{path} is not a whole run from `make bench`: {error!r}")
    names = [run.name for run in runs]
    if len(set(names)) < len(names):
        parser.error("two runs have the same name")
    if unknown := set(prices) - set(names):
        parser.error(f"no run is named {', '.join(sorted(unknown))}")

    folder = options.output
    folder.mkdir(parents=True, exist_ok=True)
    parts = [
        "# Benchmark report",
        "Written by `make report`.",
        *hosts_section(runs, prices, folder),
    ]
    for run in runs:
        parts += host_section(run, folder)
    parts += gains_section(runs, folder)
    (folder / "README.md").write_text("\n\n".join(parts) + "\n")
    print(f"Wrote {folder / 'README.md'}")


if __name__ == "__main__":
    main()
