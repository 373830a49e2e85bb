"""`braitenberg check`: report every problem in some files."""

from dataclasses import asdict

from braitenberg.app.cli.terminal.output import print_json, tell_problems
from braitenberg.nodes.declare.problems import InputError, Problem, errors_in
from braitenberg.nodes.declare.wording import counted, plain_line
from braitenberg.sim.files.open_file import file_problems
from braitenberg.vehicles.gallery import locate


def check_files(files: list[str], as_json: bool) -> bool:
    """Report the problems in each file, and return whether none has an error."""
    reports = []
    for file in files:
        try:
            problems = file_problems(locate(file))
        except InputError as error:
            problems = list(error.problems)
        errors = len(errors_in(problems))
        tell_problems(file, problems)
        reports.append({"file": file, "ok": not errors, "problems": list(map(_fields, problems))})
        if not as_json:
            verdict = counted(errors, "error") if errors else "ok"
            warnings = len(problems) - errors
            remark = f", {counted(warnings, 'warning')}" if warnings else ""
            print(plain_line(f"{file}: {verdict}{remark}"))
    if as_json:
        print_json(reports)
    return all(report["ok"] for report in reports)


def _fields(problem: Problem) -> dict[str, object]:
    return {key: value for key, value in asdict(problem).items() if key != "fix"}
