"""Timing two things turn about, and reporting their ratio."""

import subprocess
import sys
import time

BOTBOOK = [sys.executable, "-m", "botbook"]
misses = []


def best_of(rounds, *jobs):
    times = [[] for _ in jobs]
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            start = time.perf_counter()
            job()
            taken.append(time.perf_counter() - start)
    return [min(each) for each in times]


def report(name, ratio, limit, detail, at_least=False):
    met = limit is None or (ratio >= limit if at_least else ratio <= limit)
    misses.extend([] if met else [name])
    bound = f"{'at least' if at_least else 'at most'} {limit}" if limit else "none"
    figure = f"{ratio:.{2 if ratio < 1 else 1}f}"
    print(f"| {name} | {figure} | {bound}{'' if met else ', MISSED'} | {detail} |", flush=True)


def command(folder, *words):
    return lambda: subprocess.run(words, cwd=folder, check=True, input=b"", capture_output=True)


def compare_commands(name, limit, ours, theirs, rounds=7):
    first, second = best_of(rounds, ours, theirs)
    report(name, first / second, limit, f"{first:.2f} s, {second:.2f} s")
