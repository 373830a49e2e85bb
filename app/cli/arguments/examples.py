"""The examples that `--help` ends with, by command."""

EXAMPLES = {
    "": {
        "": "open the studio",
        "run hunter": "play a game without a window",
        "tournament --games 100": "rank the four classic fighters",
        "evolve --help": "see one command's options and examples",
    },
    "edit": {"edit coward": "open a gallery vehicle", "edit fox.vehicle.json": "open a file"},
    "gallery": {"gallery": "list them", "gallery hunter": "print Hunter's file"},
    "check": {"check fox.vehicle.json": "say what is wrong with it, if anything"},
    "run": {
        "run hunter --seed 8": "play one game",
        "run fox.vehicle.json --ticks 660 --signals fox.csv": "write ten seconds of every wire",
    },
    "tournament": {
        "tournament hunter archer --games 50": "compare two",
        "tournament class --ban hyperjump --html report.html": "rank a folder, with a report",
    },
    "sweep": {
        "sweep hunter": "list what can be swept",
        "sweep hunter eye.range --values 200,400 --games 20": "compare two ranges",
    },
    "evolve": {
        "evolve hunter --out tuned.vehicle.json": "tune Hunter's numbers",
        "evolve empty --minutes 5 --out new.vehicle.json": "breed a ship from nothing",
        "evolve empty --minutes 9 --out new.vehicle.json --resume": "go on for four more",
    },
    "simplify": {"simplify fox.vehicle.json --out less.vehicle.json": "keep only what matters"},
    "targets": {"targets marksman --states 3": "test its ranking in three frozen moments"},
    "challenge": {
        "challenge": "list the built-in ones",
        "challenge flinch class --csv marks.csv": "mark a folder of answers",
        "challenge flinch class --secret plum --grades grades.csv": "grade them on unseen games",
    },
    "draw": {"draw coward --out coward.svg": "draw its wiring"},
    "record": {"record hunter --ticks 198 --scopes --out hunter.gif": "film three seconds"},
    "export": {
        "export hunter --out hunter.html": "make a page that plays Hunter",
        "export flee --out flee.html": "make a puzzle of a challenge",
        "export thymio-line --out robot.aesl": "make a program for a Thymio",
        "export line-follower --out robot.py": "make one for a LEGO hub",
        "export --site site": "write the gallery and the challenges for a web host",
    },
    "desktop-entry": {"desktop-entry": "add it", "desktop-entry --remove": "take it away"},
    "plugins": {"plugins": "say what each adds, and what is wrong with it"},
    "schema": {"schema vehicle": "print it, for a text editor to check files by"},
    "compile": {"compile": "get a new machine ready for a lesson"},
}


def epilog(command: str) -> str:
    lines = (
        f"  # {meaning}\n  braitenberg {words}".rstrip()
        for words, meaning in EXAMPLES[command].items()
    )
    return "\b\nExamples:\n" + "\n".join(lines)  # \b keeps the lines from being rewrapped
