"""Runs the benchmarks that scripts/benchmark has built."""
import csv
import filecmp
import http.client
import mmap
import os
import random
import re
import shutil
import socket
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
GAME = BUILD / "bin/hotseat"
BENCHMARKS = BUILD / "tests/bin"
SIZES = (10_000, 100_000)
Command = Sequence[str | Path]


def report(what: str, ours: float, name: str, baseline: float,
           unit: str) -> None:
    print(f"{what}: {ours:.1f} {unit}; {name}: {baseline:.1f} {unit}; "
          f"ratio {ours / baseline:.2f}", flush=True)


def bank_of(work: Path, size: int) -> Path:
    """Questions of usual length, in the words of the built-in bank."""
    path = work / f"{size}.csv"
    if path.exists():
        return path
    text = (ROOT / "resources/banks/en/general.json").read_text()
    words = re.findall(r"[A-Za-z]+", " ".join(
        re.findall(r'"(?:prompt|explanation)": (.*)', text)))
    chance = random.Random(1)

    def phrase(length: int) -> str:
        return " ".join(chance.choices(words, k=length))

    with path.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow("Question A B C D Answer Level Category".split())
        for _ in range(size):
            rows.writerow([phrase(11) + "?", *(phrase(2) for _ in "ABCD"),
                           chance.choice("ABCD"), chance.randint(1, 15),
                           f"Topic {chance.randint(1, 12)}"])
    return path


def milliseconds(command: Command) -> float:
    start = time.perf_counter()
    if subprocess.run(command, capture_output=True).returncode > 1:
        sys.exit(f"Failed: {command}")
    return (time.perf_counter() - start) * 1000


def import_into(work: Path, size: int) -> float:
    shutil.rmtree(work / str(size), ignore_errors=True)
    return milliseconds([BUILD / "bin/hotseat-cli", "import", "--data-dir",
                         work / str(size), bank_of(work, size)])


def library_of(work: Path, size: int) -> Path:
    if not (work / str(size)).exists():
        import_into(work, size)
    return work / str(size)


def measure_import(work: Path) -> None:
    for size in SIZES:
        ours, shell = [], []
        for _ in range(3):
            ours.append(import_into(work, size))
            (work / "shell.db").unlink(missing_ok=True)
            shell.append(milliseconds([
                "sqlite3", work / "shell.db",
                f".import --csv {bank_of(work, size)} q",
                "CREATE VIRTUAL TABLE s USING fts5(Question, A, B, C, D, "
                "content='q', tokenize='trigram')",
                "INSERT INTO s(s) VALUES ('rebuild')"]))
        report(f"import of {size:,} rows", min(ours), "sqlite3 shell",
               min(shell), "ms")


def editor_figures(library: Path) -> dict[str, tuple[float, str]]:
    output = subprocess.check_output(
        [BENCHMARKS / "windowbenchmark", "editor", library], text=True)
    return {what: (float(value), unit) for what, value, unit
            in re.findall(r"^(.+): ([\d.]+) (\w+)$", output, re.M)}


def measure_editor(work: Path) -> None:
    runs = [[editor_figures(library_of(work, size)) for size in SIZES]
            for _ in range(5)]
    medians = {what: [statistics.median(run[what][0] for run in size)
                      for size in zip(*runs)] for what in runs[0][0]}
    for what, (small, large) in medians.items():
        report(f"{what}, {SIZES[1]:,} questions", large, f"{SIZES[0]:,}",
               small, runs[0][0][what][1])
    gradient = float(subprocess.check_output(
        [BENCHMARKS / "windowbenchmark", "gradient", work], env=off_screen()))
    report("the slowest search key", medians["search, slowest key"][1],
           "gradient fill", gradient, "ms")


def off_screen() -> dict[str, str]:
    return {**os.environ, "QT_QPA_PLATFORM": "offscreen"}


def measure_frames(work: Path) -> None:
    for game in ("solo", "maths", "party"):
        subprocess.run([BENCHMARKS / "framebenchmark", game, work / game],
                       env=off_screen(), check=True)


def fetch(port: int, path: str) -> bytes:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=10)
    connection.request("GET", path)
    return connection.getresponse().read()


def first_load(folder: Path, *flags: str) -> int:
    """The bytes of the phones' page and of all that it names."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([GAME, "--offline", "--mute", "--data-dir", folder,
                           "--classroom", f"127.0.0.1:{port}",
                           *flags]) as program:
        try:
            subprocess.run(["xdotool", "search", "--sync", "--onlyvisible",
                            "--pid", str(program.pid)], check=True,
                           stdout=subprocess.DEVNULL, timeout=30)
            page = fetch(port, "/")
            named = re.findall(r'(?:src|href)="([^"#]+)"', page.decode())
            if not all(re.match(r"/\w", path) for path in named):
                sys.exit(f"The page fetches from elsewhere: {named}")
            return len(page) + sum(len(fetch(port, path)) for path in named)
        finally:
            program.kill()


def measure_page(work: Path) -> None:
    companies: dict[str, list[str]] = {
        "a class": [], "a party": ["--play", "party"]}
    for company, flags in companies.items():
        sizes = {language: first_load(work / f"{company} {language}", *flags,
                                      "--lang", language) / 1000
                 for language in ("en", "ar")}
        print(f"the phones' page for {company}: {sizes['en']:.1f} KB in "
              f"English, {sizes['ar']:.1f} KB in Arabic", flush=True)


def resident_mebibytes(process: int, field: str = "VmRSS") -> float:
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.split(f"{field}:")[1].split()[0]) / 1024


def launch(command: Command, screen: mmap.mmap) -> tuple[float, float]:
    """Time and memory when a pixel of the window first lights up."""
    header, = struct.unpack_from(">I", screen, 0)
    line, = struct.unpack_from(">I", screen, 48)
    colours, = struct.unpack_from(">I", screen, 76)
    pixel = header + 12 * colours + 10 * line + 4 * 10
    while any(screen[pixel:pixel + 3]):
        time.sleep(0.01)
    start = time.perf_counter()
    with subprocess.Popen(command) as program:
        while not any(screen[pixel:pixel + 3]) and program.poll() is None:
            time.sleep(0.0005)
        elapsed = (time.perf_counter() - start) * 1000
        memory = resident_mebibytes(program.pid)
        program.kill()
    return elapsed, memory


def measure_start(work: Path) -> None:
    with (work / "Xvfb_screen0").open("rb") as file:
        screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
    for name, folder in (("no library", work / "empty"),
                         ("100,000 questions", library_of(work, SIZES[-1]))):
        runs = [(*launch([GAME, "--offline", "--data-dir", folder], screen),
                 *launch([BENCHMARKS / "onebutton"], screen))
                for _ in range(61)]
        medians = [statistics.median(column) for column in zip(*runs)]
        report(f"launch to the menu, {name}", medians[0], "one button",
               medians[2], "ms")
        report(f"memory at the menu, {name}", medians[1], "one button",
               medians[3], "MiB")


def processor_seconds(process: int) -> float:
    return sum(int(task.read_text().split()[0]) / 1e9 for task
               in Path(f"/proc/{process}/task").glob("*/schedstat"))


def idle_share(command: Command, press_enter: bool = False) -> float:
    program = subprocess.Popen(command)
    try:
        time.sleep(2)
        if press_enter:
            subprocess.run(["xdotool", "search", "--onlyvisible", "--name",
                            "Hot Seat", "windowfocus", "sleep", "0.5",
                            "key", "Return"], check=True)
        time.sleep(9)
        before = processor_seconds(program.pid)
        time.sleep(10)
        return (processor_seconds(program.pid) - before) / 10
    finally:
        program.kill()
        program.wait()


def measure_idle(work: Path) -> None:
    ours = idle_share([GAME, "--offline", "--data-dir", work / "idle",
                       "--rules", "marathon", "--player", "Ada"], True)
    if not any('"dealt"' in game.read_text()
               for game in (work / "idle/games").glob("*.jsonl")):
        sys.exit("The game has not reached its first question.")
    print(f"a question with no clock: {ours:.2%} of a core; one button: "
          f"{idle_share([BENCHMARKS / 'onebutton']):.2%}", flush=True)


def measure_classroom(_: Path) -> None:
    subprocess.run([BENCHMARKS / "classroombenchmark"], check=True)


def measure_cards(_: Path) -> None:
    subprocess.run([BENCHMARKS / "cardbenchmark"], check=True)


def peak_of(command: Command) -> float:
    """Runs it to its end, and gives its peak memory."""
    program = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(program.pid, 0)
    if status != 0:
        sys.exit(f"Failed: {command}")
    return float(usage.ru_maxrss / 1024)


def play(folder: Path, *flags: str | Path) -> tuple[float, float]:
    """Peak memory and the log's KB at the last question of a classic game."""
    def logs() -> str:
        return "".join(log.read_text() for log in folder.glob("games/*.jsonl"))

    def press(*keys: str) -> None:
        subprocess.run(["xdotool", "search", "--onlyvisible", "--name",
                        "Hot Seat", "windowfocus", "sleep", "1.5",
                        "key", "--delay", "100", *keys], check=True)

    program = subprocess.Popen([
        GAME, "--offline", "--mute", "--data-dir", folder, "--fullscreen",
        "--no-shuffle", "--pace", "instant", "--player", "Ada", *flags])
    try:
        while not logs() and program.poll() is None:
            time.sleep(0.2)
        press("Return")
        for _ in range(14):
            press("a", "Return", "Return")
        press("a")
        if logs().count('"dealt"') != 15 or "through photo" not in logs():
            sys.exit("The game has not reached its last question.")
        return resident_mebibytes(program.pid, "VmHWM"), len(logs()) / 1000
    finally:
        program.kill()
        program.wait()


def use_photos(work: Path, count: int) -> dict[str, float]:
    """Peak memory of each use of a bank with so many photos."""
    cli, bank = BUILD / "bin/hotseat-cli", work / "photos.hotseat"
    home, xml, again = work / "photos", work / "1.xml", work / "2.xml"
    subprocess.run([BENCHMARKS / "photobank", bank, str(count)], check=True)
    peaks = {}
    peaks["playing the file"], log = play(home / "file", "--bank", bank)
    peaks["import"] = peak_of([cli, "import", bank, "--data-dir", home])
    rules = home / "classic.json"
    rules.write_text((ROOT / "resources/rules/classic.json").read_text()
                     .replace("en/general", "library:1"))
    peaks["playing from the library"], _ = play(home, "--rules", rules)
    peaks["export"] = peak_of(
        [cli, "export", "Photos", xml, "--data-dir", home])
    peaks["reading the export"] = peak_of([cli, "convert", xml, again])
    if not filecmp.cmp(xml, again, shallow=False):
        sys.exit("The export was not read back whole.")
    peaks["editing"] = peak_of(
        [BENCHMARKS / "windowbenchmark", "browse", home])
    print(f"with {count:,} photos the file has {bank.stat().st_size / 1e6:.1f}"
          f" MB, and the saved game {log:.1f} KB", flush=True)
    shutil.rmtree(home)
    for file in (bank, xml, again):
        file.unlink()
    return peaks


def measure_photos(work: Path) -> None:
    plain = use_photos(work, 0)
    for use, peak in use_photos(work, 1000).items():
        report(f"peak memory, {use}", peak, "no photos", plain[use], "MiB")


def measure_gradebook(work: Path) -> None:
    window = BENCHMARKS / "windowbenchmark"

    def page(folder: Path) -> float:
        return float(subprocess.check_output([window, "gradebook", folder]))

    def cli(*words: str) -> Callable[[Path], float]:
        return lambda folder: milliseconds(
            [BUILD / "bin/hotseat-cli", *words, "--data-dir", folder])

    def compare(what: str, use: Callable[[Path], float], turns: int) -> None:
        times = [(use(work / "school"), use(work / "class"))
                 for _ in range(turns)]
        year, one = (statistics.median(column) for column in zip(*times))
        report(f"{what}, 400 lessons", year, "40 of one class", one, "ms")

    for size in ("school", "class"):
        subprocess.run([window, size, work / size], check=True)
    compare("building the index", cli("results"), 1)
    compare("the Results page", page, 9)
    compare("gradebook", cli("gradebook", "-", "--class", "Class 1"), 9)
    compare("results of one class", cli("results", "--class", "Class 1"), 9)
    compare("results of all (ten times the output)", cli("results"), 9)


def main() -> None:
    parts: dict[str, Callable[[Path], None]] = {
        "start": measure_start, "import": measure_import,
        "editor": measure_editor, "frames": measure_frames,
        "idle": measure_idle, "classroom": measure_classroom,
        "photos": measure_photos, "cards": measure_cards,
        "gradebook": measure_gradebook, "page": measure_page}
    chosen = sys.argv[1:] or list(parts)
    if not set(chosen) <= set(parts):
        sys.exit(f"The benchmarks are: {', '.join(parts)}")
    with tempfile.TemporaryDirectory() as work:
        display = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
             "-screen", "0", "1920x1080x24", "-fbdir", work],
            stdout=subprocess.PIPE, text=True)
        try:
            assert display.stdout
            os.environ["DISPLAY"] = ":" + display.stdout.readline().strip()
            os.environ["XDG_RUNTIME_DIR"] = work
            for part in chosen:
                print(f"\n{part} (load {os.getloadavg()[0]:.1f})", flush=True)
                parts[part](Path(work))
        finally:
            display.terminate()
            display.wait()


if __name__ == "__main__":
    main()
