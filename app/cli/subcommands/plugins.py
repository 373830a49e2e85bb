"""`braitenberg plugins`: list what other packages have added, and what has been refused."""

from braitenberg.app.cli.terminal.output import print_json
from braitenberg.nodes.declare.wording import counted, plain_line
from braitenberg.sim.conformance import tested_plugins


def list_plugins(as_json: bool) -> bool:
    """Print the plug-ins, and return whether all are sound. Faults go to standard error too."""
    plugins = tested_plugins()
    if as_json:
        print_json(
            [
                {
                    "package": each.package,
                    "version": each.version,
                    "module": each.module,
                    "adds": [{"kind": noun, "name": name} for noun, name in each.added],
                    "faults": each.faults,
                }
                for each in plugins
            ]
        )
    elif not plugins:
        print("No plug-in is installed.")
    else:
        for each in plugins:
            verdict = counted(len(each.faults), "fault") if each.faults else "ok"
            print(plain_line(f"{each.package} {each.version} ({each.module}): {verdict}"))
            for noun, name in each.added:
                print(f"  {noun} {name}")
    return not any(each.faults for each in plugins)
