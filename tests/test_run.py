import pytest

import run


@pytest.fixture
def steps(monkeypatch, tmp_path):
    commands = []
    (tmp_path / "pyproject.toml").write_text('tool.tablee.compiled = ["engine.py"]')
    for name in ("engine.py", "setup.py"):
        (tmp_path / name).write_text("one")
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "step", lambda _title, command, _advice: commands.append(command))
    return commands


@pytest.fixture
def debian_without_egl(monkeypatch):
    monkeypatch.setattr(run, "missing_libraries", lambda _names: ["libEGL.so.1"])
    monkeypatch.setattr(run.shutil, "which", lambda name: name == "apt-get")


def test_it_installs_again_only_when_a_compiled_module_changes_and_drops_the_old_build(steps, tmp_path):
    for with_tests in (False, False, True, True, False):
        run.install_project(with_tests)
    assert [command[-1].endswith("[dev]") for command in steps] == [False, True]
    (tmp_path / "engine.py").write_text("two")
    (tmp_path / "src").mkdir()
    (tmp_path / "src" / "engine.so").touch()
    run.install_project(with_tests=False)
    assert (len(steps), list(tmp_path.glob("src/*"))) == (3, [])


def test_a_missing_library_is_installed_when_that_is_allowed(steps, debian_without_egl, monkeypatch):
    monkeypatch.setattr(run, "root_prefix", list)
    run.install_system_libraries()
    assert steps[-1] == ["apt-get", "install", "-y", "libegl1"]


def test_otherwise_the_command_to_run_is_named(steps, debian_without_egl, monkeypatch):
    monkeypatch.setattr(run, "root_prefix", lambda: None)
    with pytest.raises(run.SetupError, match="sudo apt-get install -y libegl1"):
        run.install_system_libraries()
    assert steps == []
