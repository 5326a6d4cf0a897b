"""Where teachers are: on Windows, or in a home folder with no file locks. Both are imitated."""

import errno
import os
import subprocess
import sys

import pytest

from tabletop_widgets import Olenon, load
from tabletop_widgets.formats import locks
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tests.support.games import ROOT
from tests.support.gradebooks import KERNEL, grades

WINDOWS = """
import functools, os, select, signal, socket, sys, time
# On Linux these take the calls for granted.
import asyncio, platformdirs, psutil, send2trash, subprocess
socket.socketpair = functools.partial(socket.socketpair, socket.AF_UNIX)  # Windows has its own.
sys.modules.update(dict.fromkeys("fcntl grp pty pwd resource syslog termios tty".split()))
for module, names in {
    os: "chown fchown fdatasync fork getegid geteuid getgid getpgid getuid killpg lockf mkfifo"
        " nice pread pwrite sched_getaffinity setsid statvfs uname O_DIRECTORY O_NOFOLLOW",
    signal: "alarm pthread_kill setitimer SIGALRM SIGHUP SIGKILL SIGUSR1",
    socket: "AF_UNIX SO_REUSEPORT",
    time: "clock_gettime tzset",
    select: "epoll poll",
}.items():
    for name in names.split():
        vars(module).pop(name, None)
"""
NO_LOCKS = """
import errno, fcntl
def refuse(*_):
    raise OSError(errno.ENOLCK, "No locks available")
fcntl.flock = fcntl.lockf = refuse
"""
HOLDER = """
import pathlib, socket, sys
from tabletop_widgets.formats import locks
if sys.argv[2:]:
    socket.gethostname = lambda: sys.argv[2]
locks._STALE_SECONDS = 0.3
lock = locks.hold(pathlib.Path(sys.argv[1]))
print(flush=True)
input()
"""


def python(code, *words, **options):
    command = [sys.executable, "-X", "warn_default_encoding", "-c", code, *words]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options)


@pytest.mark.parametrize("lacking", [WINDOWS, NO_LOCKS], ids=["windows", "no locks"])
def test_a_days_work(lacking, tmp_path):
    settings = {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "cp1252"}
    env = os.environ | settings | {"JUPYTER_RUNTIME_DIR": str(tmp_path / "runtime")}
    code = f"{lacking}\nfrom tests.support.a_days_work import work; work()"
    day = python(code, cwd=tmp_path, env=env, stderr=subprocess.PIPE)
    printed, errors = day.communicate()
    assert day.returncode == 0, errors.decode("cp1252")
    assert "Gerónimooo!!!" in printed.decode("cp1252")


def test_two_kernels_with_no_file_locks_lose_none_of_each_others_results(tmp_path):
    path = tmp_path / "my-results.json"
    kernels = [python(NO_LOCKS + KERNEL, path, name, cwd=ROOT) for name in "ab"]
    for kernel in kernels:
        kernel.stdout.readline()
    for kernel in kernels:
        kernel.stdin.write(b"\n")
        kernel.stdin.flush()
    for kernel in kernels:
        kernel.communicate()
    assert len(grades(Gradebook(path))) == 50
    assert os.listdir(tmp_path) == [path.name]


@pytest.fixture
def short_leases(monkeypatch):
    monkeypatch.setattr(locks, "_STALE_SECONDS", 0.3)


@pytest.mark.parametrize("host", [[], ["yesterdays-container"]], ids=["here", "elsewhere"])
def test_a_killed_kernels_lock_is_taken_over(host, tmp_path, short_leases):
    holder = python(HOLDER, tmp_path / "room", *host, cwd=ROOT)
    holder.stdout.readline()
    holder.kill()
    holder.communicate()
    assert len(os.listdir(tmp_path)) == 1
    locks.hold(tmp_path / "room").release()
    assert os.listdir(tmp_path) == []


def test_a_live_kernels_lock_is_not(tmp_path, monkeypatch):
    monkeypatch.setattr(locks, "_STALE_SECONDS", 1)
    with locks.locked(tmp_path / "room"), pytest.raises(TimeoutError):
        locks.hold(tmp_path / "room")


def test_a_lock_that_a_power_cut_left_empty_is_taken_over(tmp_path, short_leases):
    with locks.locked(tmp_path / "room"):
        (marker,) = tmp_path.iterdir()
    marker.touch()
    locks.hold(tmp_path / "room").release()
    assert os.listdir(tmp_path) == []


def test_a_file_is_saved_on_a_share_with_no_modes_while_a_scanner_has_it(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    Olenon(seed=1).save(tmp_path / "game.json")
    tries = iter([refuse, refuse, os.replace])
    monkeypatch.setattr(os, "replace", lambda *paths: next(tries)(*paths))
    monkeypatch.setattr(os, "chmod", refuse)
    Olenon(seed=2).save(tmp_path / "game.json")
    assert load(tmp_path / "game.json").to_dict() == Olenon(seed=2).to_dict()
